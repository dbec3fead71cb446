compare-title = { $game }: השוואת מהדורות
compare-matter = מה שמשפיע על האורך, על הסיום או על המושבים: { $changes }.
compare-none-matter = לא נמצא שינוי שמשפיע על האורך, על הסיום או על המושבים.
compare-playing = משווים
compare-no-change = ציינו לפחות שינוי אחד להשוואה, למשל --vs hand_size=6.
compare-unknown = השינוי '{ $change }' אינו KEY=VALUE, קובץ או וריאציה.
compare-as-it-stands = המשחק { $name } משוחק כמו שהוא: הווריאציות, החפיסה וההגדרות של משחק הבסיס לא נוספות אליו.
compare-counts-twice = השינוי '{ $change }' קובע את מספר השחקנים, ולכן אפשר להשוות אותו רק למספר שחקנים אחד. כתבו מספר אחד אחרי --players, או ותרו על השינוי הזה.
compare-base = משחק הבסיס
compare-first = במקום הראשון: { $edition }.
compare-base-first = במקום הראשון: משחק הבסיס, כמו שהוא.
compare-tied-first = במקום הראשון, בתיקו: { $editions }.
compare-all-tied = אף מהדורה לא מדורגת לפני משחק הבסיס או אחריו.
compare-tie = { $rank } (תיקו)
compare-column = { $column ->
    [edition] מהדורה
    [rank] מקום
    [outcome] לעומת משחק הבסיס
    [gains] מה השתפר
   *[losses] מה הורע
}
compare-own-limits = המהדורה קובעת לעצמה את { $keys }, אבל נשפטת לפי הספים של משחק הבסיס.
compare-rule = פגם הוא נתון שחורג מאחד הספים של משחק הבסיס. שיפור הוא פגם שבבירור נעלם או קטן, והרעה היא פגם שבבירור נוסף או גדל; תזוזה בתוך הספים אינה זה ואינה זה. לצורך הדירוג משווים כל שתי מהדורות זו לזו, ובעיות קודמות לאזהרות. המקום של מהדורה נקבע לפי מספר המהדורות שנמצאו עדיפות עליה.
compare-slips = עם { $players } הבוטים חוזרים על עצמם לפחות באחת המהדורות, ולכן שם כולן נשפטות עם בוטים שטועים מדי פעם.
compare-not-measured = מה שדורש תחרות בין בוטים נבדק בדוח האיזון, ולא כאן: { $criteria }.
compare-moves = כמה כל שינוי מזיז את המשחק
compare-in-words = התזוזות האלה במילים
compare-with-players = עם { $players }: { $text }
compare-axis = השינוי ב־{ $unit }
compare-own-pace = הקצב שלה שונה מזה של משחק הבסיס, וזה לבדו משנה את הדקות.
