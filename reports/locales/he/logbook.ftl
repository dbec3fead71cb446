logbook-enter = רישום משחק אמיתי
logbook-enter-hint = חובה לרשום רק שחקנים ודקות. מושב 1 משחק ראשון, והגילאים נרשמים לפי סדר המושבים, עם רווח ביניהם.
logbook-field = { $field ->
        [players] שחקנים
        [minutes] דקות
        [winner] מי ניצח
        [finished] איך נגמר
        [ages] גילאים
        [turns] תורות, אם נספרו
        [edition] לפי אילו חוקים
       *[notes] הערות
    }
logbook-seat = מושב { $seat }
logbook-ending = { $finished ->
        [yes] שוחק עד הסוף
       *[no] הופסק באמצע
    }
logbook-on-screen = החוקים שעל המסך
logbook-as-logged = כמו ביומן: { $name }
logbook-add = הוספת המשחק
logbook-needs-minutes = כתבו כמה זמן נמשך המשחק, למשל 14 או 14:30.
logbook-which-rules = בחרו לפי אילו חוקים שיחקו.
logbook-added = { $count ->
        [one] המשחק נרשם ביומן.
       *[other] { $count } משחקים נוספו ליומן.
    }
logbook-drop = גררו לכאן יומן, או בחרו קובץ
logbook-drop-hint = קובץ CSV או XLSX עם שורה לכל משחק. במסך ההדפסה יש יומן ריק.
logbook-found = משחקים בקובץ הזה: { $found }. מהם עוד לא ביומן: { $new }.
logbook-mend-it = שום דבר לא נוסף. תקנו את הקובץ בגיליון האלקטרוני, וגררו אותו שוב.
logbook-many-editions = הסטודיו קולט עד { $most } מהדורות מקובץ אחד. פצלו את הקובץ.
logbook-rules-of = החוקים של המשחקים שסומנו "{ $name }"
logbook-rules-of-unnamed = החוקים של המשחקים שלא צוינה להם מהדורה
logbook-add-these = { $count ->
        [one] הוספת המשחק
       *[other] הוספת { $count } המשחקים
    }
logbook-copied = הקובץ { $old } נשאר כמו שהוא. המשחקים שבו הועתקו אל { $new }, ומעכשיו זה היומן.
logbook-games = היומן
logbook-none = עוד אין משחקים אמיתיים. מדדו כמה משחקים, וכל נתון בדקות יתבסס עליהם.
logbook-older = משחקים קודמים, שנמצאים בקובץ ואינם מוצגים כאן: { $count }.
logbook-remove = מחיקת המשחק שבשורה { $row }
logbook-remove-column = מחיקה
logbook-removed = המשחק נמחק (שחקנים: { $players }, דקות: { $minutes }). כדי להחזיר אותו, רשמו אותו שוב.
logbook-linked = המשחק הזה משתמש ביומן { $file }.
logbook-unlink = הפסקת השימוש בו
logbook-unlinked = המשחקים האלה נמצאים בקובץ { $file }, והמשחק הזה אינו משתמש בו כרגע.
logbook-link = שימוש ביומן
logbook-ages = איזה בוט מייצג את מי
logbook-verdicts = מה אומרים המשחקים האמיתיים
logbook-checking = הבוטים משחקים באותם שולחנות…
