## In the terminal

studio-running = הסטודיו פתוח בכתובת הזאת, במחשב הזה בלבד. השאירו את החלון הזה פתוח בזמן העבודה. Ctrl-C סוגר אותו, ומה שלא נשמר יחכה לכם.
studio-no-browser = לא הצלחנו לפתוח דפדפן. העתיקו את הכתובת לדפדפן.
studio-port = { $busy ->
    [yes] הפורט { $port } תפוס, אולי בידי סטודיו שכבר פתוח. השמיטו את --port, וייבחר פורט פנוי.
   *[no] אי אפשר להשתמש בפורט { $port } ({ $reason }). השמיטו את --port, וייבחר פורט פנוי.
  }

## Around every screen

studio-name = סטודיו
studio-language = עברית
studio-skip = דילוג לתוכן
studio-all-games = כל המשחקים
studio-screens = מסכים
studio-tab = { $tab ->
    [balance] איזון
    [cards] קלפים
    [rules] חוקים
    [play] משחק
    [editions] מהדורות
    [jobs] דוחות
    [print] הדפסה
    [playtests] משחקי ניסיון
    [text] טקסט
    [list] רשימת קלפים
   *[start] סטודיו
  }
studio-undo = ביטול
studio-redo = ביצוע חוזר
studio-save = שמירה
studio-less = אחד פחות
studio-more = אחד יותר
studio-back = חזרה
studio-state = { $state ->
    [unsaved] יש שינויים שלא נשמרו
    [changed] שונה מהמקור
    [shipped] המשחק המקורי
   *[saved] שמור
  }
studio-saved = { $variants ->
    [yes] נשמר בקובץ { $file }. הווריאציות נשארות בו כאפשרויות, ולא רשום בו אילו מהן מופעלות.
   *[no] נשמר בקובץ { $file }.
  }

## What stands in the way

studio-compiling = המנוע עובר עכשיו הידור למחשב הזה. זה לוקח בערך דקה, והתוצאה נשמרת לפעם הבאה. בינתיים אפשר לשנות קלפים וחוקים.
studio-stopped = הסטודיו נסגר.
studio-stopped-hint = העבודה שלכם שמורה. השאירו את הדף הזה פתוח והריצו שוב fairdeck studio, כמו קודם ובאותה תיקייה. הדף ימשיך מאותה נקודה.
studio-slip = עדיין אי אפשר לשחק כך.
studio-show-field = איפה זה?
studio-mend-text = לתיקון בתצוגת הטקסט
studio-behind = הקובץ { $file } שונה מחוץ לדף הזה, וגם לכם יש שינויים שלא נשמרו. השמירה לא תדרוס אותו.
studio-keep-mine = לשמור את שלי בשם אחר
studio-take-file = לטעון את הקובץ כמו שהוא עכשיו
studio-took-file = המשחק עכשיו כמו בקובץ. כפתור הביטול יחזיר את השינויים שלכם.
studio-not-saved = לא נשמר: הקובץ { $file } שונה מחוץ לדף הזה. השינויים שלכם עדיין כאן. שמרו אותם בשם אחר, במסך המהדורות.
studio-changed-elsewhere = הפעולה לא בוצעה, כי המשחק שונה הרגע בלשונית אחרת או בעורך. הדף מציג אותו עכשיו כמו שהוא. נסו שוב.
studio-no-longer = הפעולה לא בוצעה, כי היא כבר לא מתאימה למה שמוצג בדף.
studio-damaged = אי אפשר לקרוא את רישום העבודה שלא נשמרה, ולכן המשחק מוצג כפי שנשמר לאחרונה. הרישום נשאר בתיקייה .fairdeck-studio/drafts.
studio-outside = { $path } נמצא מחוץ לתיקייה שבה הסטודיו הופעל, והסטודיו לא יוצא ממנה. העבירו את הקובץ אליה, או הפעילו את הסטודיו בתיקייה שמכילה אותו.
studio-foreign = הסטודיו עונה רק לדף שלו, בכתובת שהוא הדפיס.
studio-failed = משהו השתבש בתוך fairdeck ({ $kind }). הפרטים בחלון הטרמינל. העבודה שלכם שמורה.

## The text view

studio-text = קובץ המשחק
studio-text-hint = { $extends ->
    [yes] זה מה שנשמר. כתוב כאן רק מה ששונה מהמשחק שהקובץ מבוסס עליו.
   *[no] זה מה שנשמר. שינוי כאן נקלט אחרי הפסקה קצרה בהקלדה, ואפשר לבטל אותו כמו כל שינוי.
  }
studio-spell-out = לכתוב כאן את המשחק כולו
studio-download-text = הורדת הטקסט
