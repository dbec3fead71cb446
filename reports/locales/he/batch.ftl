batch-title = בדיקות: { $name }
batch-study = בדיקה { $number } מתוך { $count }: { $name }
batch-column = { $column ->
    [study] בדיקה
    [command] פקודה
    [setups] תצורות
    [games] משחקים, בערך
   *[time] זמן
  }
batch-valid = הקובץ תקין. בהערכה גסה זה ייקח במחשב הזה { $time }, בלי הכנת המנוע, בלי אשכול מחשבים ובלי משחקים שמורים.
batch-in-study = הבדיקה '{ $name }': { $problem }
batch-idle-option = לאף אחת מהבדיקות האלה אין אפשרות כזאת. מחקו אותה.
batch-bad-name = { $name } לא יכול להיות שם של תיקייה. השתמשו בעד 60 אותיות, ספרות, רווחים ומקפים.
batch-same-name = לשתי בדיקות קוראים '{ $name }'. שנו את השם של אחת מהן.
batch-name-of-a-file = לבדיקה '{ $name }' יש שם של אחד מקובצי התוצאות. שנו את שמה.
batch-no-game = המפתח הזה חסר. הוסיפו game = "NAME".
