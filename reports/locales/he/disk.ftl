## Writing

disk-cannot-replace = אי אפשר להחליף את הקובץ ({ $reason }). אם הוא פתוח באקסל או בתוכנה אחרת, סגרו אותו והריצו שוב את הפקודה. אם לא, בדקו שיש לכם הרשאה לשנות אותו.
disk-cannot-write = הכתיבה נכשלה ({ $reason }). בדקו שהנתיב נכון, שיש לכם הרשאה לכתוב שם ושיש מקום בדיסק.

## Why the system refused. Each stands in brackets.

disk-reason-missing = אין קובץ או תיקייה בשם הזה
disk-reason-denied = הגישה נדחתה
disk-reason-exists = כבר יש קובץ בשם הזה
disk-reason-folder = זו תיקייה
disk-reason-not-folder = חלק מהנתיב אינו תיקייה
disk-reason-full = לא נשאר מקום בדיסק
disk-reason-quota = מכסת האחסון נגמרה
disk-reason-read-only = הכונן מיועד לקריאה בלבד
disk-reason-long-name = השם ארוך מדי
disk-reason-too-large = הקובץ גדול מדי
disk-reason-busy = הקובץ או הכונן תפוס
disk-reason-device = תקלה בכונן או בחיבור אליו
disk-reason-loop = הנתיב עובר ביותר מדי קישורים
disk-reason-many-open = יותר מדי קבצים פתוחים
disk-reason-pipe = התוכנה שמקבלת את הפלט נסגרה
disk-reason-bad-name = יש בשם תו שאסור בשמות של קבצים
disk-reason-other = הודעת המערכת: "{ $original }"
