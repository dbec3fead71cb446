compare-title = { $game }: השוואת מהדורות
compare-matter = השפעה של ממש על אורך המשחק, על הסיכוי שיסתיים או על הפער בין המושבים נמצאה ב־{ $changes }.
compare-none-matter = באף מהדורה לא נמצאה השפעה של ממש על אורך המשחק, על הסיכוי שיסתיים או על הפער בין המושבים.
compare-playing = משווים
compare-no-change = ציינו לפחות שינוי אחד להשוואה, למשל --vs hand_size=6.
compare-unknown = השינוי '{ $change }' אינו KEY=VALUE, קובץ או וריאציה.
compare-as-it-stands = המשחק { $name } נבדק כמו שהוא: הווריאציות, החפיסה וההגדרות של משחק הבסיס לא נוספות אליו.
compare-counts-twice = השינוי '{ $change }' קובע את מספר השחקנים, ולכן אפשר להשוות אותו רק למספר שחקנים אחד. כתבו מספר אחד אחרי --players, או ותרו על השינוי הזה.
compare-first = מבין המהדורות האלה, הטובה ביותר היא { $edition }.
compare-base-first = מבין המהדורות האלה, הטוב ביותר הוא משחק הבסיס, כמו שהוא.
compare-tied-first = מבין המהדורות האלה, במקום הראשון יש תיקו: { $editions }.
compare-all-tied = המשחקים האלה לא מכריעים: אף מהדורה לא מדורגת לפני משחק הבסיס או אחריו.
compare-circle = אין מהדורה טובה מכולן. משחק הבסיס חולק את המקום הראשון עם { $editions }, כי היתרונות והחסרונות ביניהם יוצרים מעגל.
compare-tie = { $rank } (תיקו)
compare-column = { $column ->
    [edition] מהדורה
    [rank] מקום
    [outcome] לעומת משחק הבסיס
    [gains] מה השתפר
   *[losses] מה החמיר
}
compare-own-limits = המהדורה קובעת לעצמה את { $keys }, אבל נבחנת לפי הספים של משחק הבסיס.
compare-rule = פגם הוא נתון שחורג מאחד הספים של משחק הבסיס. יש שיפור כשברור שפגם נעלם או הצטמצם, ויש הרעה כשברור שפגם נוסף או החמיר. שינוי שנשאר בתוך הספים לא נחשב שיפור או הרעה. לצורך הדירוג משווים כל מהדורה לכל אחת מהאחרות, ובעיה מכריעה לפני דבר שרק כדאי לשים לב אליו. כל מהדורה מתחילה במקום הראשון, ויורדת מקום אחד על כל מהדורה שנמצאה עדיפה עליה.
compare-slips = עם { $players } הבוטים חוזרים על עצמם לפחות באחת המהדורות, ולכן במספר השחקנים הזה כל המהדורות נבחנות עם בוטים שטועים מדי פעם.
compare-not-measured = מה שדורש תחרות בין בוטים נבדק בדוח האיזון, ולא כאן: { $criteria }.
compare-moves = עד כמה כל שינוי משפיע על המשחק
compare-in-words = אותן השפעות, במילים
compare-with-players = עם { $players }: { $text }
compare-axis = השינוי ב־{ $unit }
compare-own-pace = הקצב שלה שונה מזה של משחק הבסיס, וזה לבדו משנה את האורך בדקות.
compare-base-tied = המשחקים האלה לא נותנים סיבה לוותר על משחק הבסיס. הוא חולק את המקום הראשון עם { $editions }.
compare-why = { $tied ->
    [yes] מה שהשתפר במהדורה { $edition } לעומת משחק הבסיס: { $faults }.
   *[no] מה שהשתפר בה לעומת משחק הבסיס: { $faults }.
  }
compare-price = { $tied ->
    [yes] מה שהחמיר במהדורה { $edition }: { $faults }.
   *[no] מה שהחמיר בה: { $faults }.
  }
compare-harms = { $kind ->
    [brought] המהדורה { $edition } יוצרת בעיה שאין במשחק הבסיס.
   *[worsened] במהדורה { $edition } יש בעיה, והמצב בה גרוע מזה של משחק הבסיס.
}
compare-keeps = במהדורה { $edition } עדיין יש בעיה.
compare-unsure = הריצו עוד משחקים לפני שתדפיסו את { $edition }: עדיין אי אפשר לשלול בעיה.
compare-many-checks = בהשוואה נבדקים הרבה נתונים בבת אחת, ולכן כדי להכריע נדרש מרווח גדול מהטווח שמוצג כאן.
compare-labelled = { $label } ({ $file })
compare-key = מה המהדורה משנה
compare-card = הקלף { $card }
compare-new-card = על הקלף החדש { $card } כתוב: { $rule }
compare-no-card = אין קלף כזה
compare-not-set = לא מוגדר
compare-other-mix = { $cards }, בהרכב אחר
compare-some-keys = המהדורה משנה { $count } מפתחות. אלה { $shown } הראשונים.
compare-other-keys = עוד { $count } מפתחות
compare-figures = הנתונים שלה מול הספים
compare-lost-bite = עם { $players }, המהדורה { $edition } איבדה את העוקץ.
compare-bite-kept = נשמרו { $figure } מהעוקץ של משחק הבסיס, כלומר מתדירות ההתקפות בין השחקנים ומעוצמתן.
