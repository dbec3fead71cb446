editions-new = שמירת מהדורה
editions-new-hint = עותק של המשחק כמו שהוא עכשיו, עם הווריאציות המופעלות, בקובץ משלו.
editions-name = שם המהדורה
editions-note = הערה: מה מנסים בה?
editions-save = שמירת המהדורה
editions-saved = המהדורה נשמרה בקובץ { $file }.
editions-own = שמירה כמשחק חדש
editions-own-hint = { $shipped ->
    [yes] משחק שמגיע עם fairdeck לא משתנה לעולם. בשם משלכם הוא מקבל קובץ, וכפתור השמירה כותב אליו.
   *[no] הוא מקבל קובץ ומהדורות משלו. הקובץ של המשחק הזה נשאר כמו שהוא.
  }
editions-save-as = שמירת המשחק
editions-name-it = למשחק שמגיע עם fairdeck אין קובץ שאפשר לשמור בו. שמרו אותו כמשחק חדש, ויהיה לו קובץ. גם מהדורה שומרת עותק.
editions-side-by-side = זו לצד זו
editions-none = עדיין אין מהדורות. שמרו אחת לפני שאתם מנסים משהו נועז, ותמיד תוכלו לחזור אליה.
editions-edition = מהדורה
editions-now = המשחק כמו שהוא עכשיו
editions-deck = החפיסה
editions-against = לעומת המשחק כמו שהוא עכשיו
editions-figure = { $figure }, עם { $players }
editions-go-back = חזרה למהדורה הזאת
editions-went-back = המשחק עכשיו כמו במהדורה { $name }. כפתור הביטול יחזיר אתכם.
editions-rank = לשחק ולדרג
editions-rank-hint = הדירוג מוצג רק כל עוד המשחק והמהדורות נשארים כפי ששוחקו.
editions-base = "משחק הבסיס" הוא המשחק כמו שהוא עכשיו. המספרים הקטנים הם הטווח, בביטחון של 95%.
editions-details = כל הנתונים שמאחורי הדירוג
editions-original = { $shipped ->
    [yes] המשחק המקורי
   *[no] הקובץ השמור
  }
editions-rank-again = לדרג שוב, עם פי { $times } משחקים
