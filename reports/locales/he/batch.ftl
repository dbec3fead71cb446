batch-title = בדיקות: { $name }
batch-study = בדיקה { $number } מתוך { $count }: { $name }
batch-column = { $column ->
    [study] בדיקה
    [command] פקודה
    [setups] תצורות
    [games] משחקים, בערך
   *[time] זמן
  }
batch-valid = הקובץ תקין. בהערכה גסה, ההרצה תיקח { $time } במחשב הזה. ההערכה לא מביאה בחשבון את הכנת המנוע, אשכול מחשבים או משחקים שמורים.
batch-in-study = הבדיקה '{ $name }': { $problem }
batch-idle-option = לאף אחת מהבדיקות האלה אין אפשרות כזאת. מחקו אותה.
batch-bad-name = אי אפשר לקרוא לתיקייה { $name }. השם יכול להכיל עד 60 תווים: אותיות, ספרות, רווחים ומקפים.
batch-same-name = לשתי בדיקות קוראים '{ $name }'. שנו את השם של אחת מהן.
batch-name-of-a-file = לבדיקה '{ $name }' יש שם של אחד מקובצי התוצאות. שנו את שמה.
batch-no-game = המפתח הזה חסר. הוסיפו game = "NAME".
