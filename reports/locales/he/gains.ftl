gains-outcome = { $outcome ->
    [better] טובה יותר
    [worse] גרועה יותר
    [a_trade] יתרון מול חיסרון
    [no_different] אין הבדל
   *[cannot_tell] לא ברור
}
gains-meaning = { $outcome ->
    [better] המהדורה מסירה פגם או מקטינה אותו, ולא נמצא פגם שהיא מוסיפה או מחמירה.
    [worse] המהדורה מוסיפה פגם או מחמירה אותו, ולא נמצא פגם שהיא מסירה או מקטינה.
    [a_trade] המהדורה משפרת דבר אחד ופוגעת בדבר אחר.
    [no_different] מבחינת הספים אין הבדל בין המהדורה למשחק הבסיס, גם אם ייתכן שהמשחק מתנהל אחרת.
   *[cannot_tell] המשחקים האלה לא מראים שיפור ברור או הרעה ברורה, וגם לא שוללים אותם.
}
gains-kind = { $kind ->
    [cleared] שיפור: הפגם נעלם
    [eased] שיפור: הפגם הצטמצם
    [brought] הרעה: פגם חדש
   *[worsened] הרעה: גרוע יותר, וחורג מהסף
}
gains-card = { $fault ->
    [overpowered_card] { $card } כקלף חזק מדי
    [burden_card] { $card } כנטל
    [dead_card] { $card } כקלף מת
   *[other] { $label }: { $card }
}
gains-with-players = { $fault }, עם { $players }
gains-no-card = לא בחפיסה
gains-what = מה קרה
gains-players = שחקנים
gains-limit = סף
gains-stay = חורג מהסף, בערך כמו במשחק הבסיס: { $faults }.
gains-open = { $count ->
    [1] בנתון אחד עדיין לא ברור אם יש שיפור או הרעה. כדי לברר, הריצו יותר משחקים בעזרת --games.
   *[other] ב־{ $count } נתונים עדיין לא ברור אם יש שיפור או הרעה. כדי לדייק אותם, הריצו יותר משחקים בעזרת --games.
}
gains-card-figure = { $metric ->
    [worth] בקלף חזק מדי או בקלף שהוא נטל, הנתון הוא השינוי בסיכוי לנצח של מי שקיבל אותו בחלוקה.
    [laid_rate] בקלף מת, הנתון הוא שיעור העותקים שהונחו, מתוך אלה שהגיעו לידי השחקנים.
   *[other] הנתון של הקלף כאן: { $label }.
}
gains-with-problem = { $kind ->
    [brought] { $outcome }, עם בעיה חדשה
   *[worsened] { $outcome }, עם בעיה חדשה או חמורה יותר
}
gains-problem = { $kind ->
    [brought] הרעה: בעיה חדשה
   *[worsened] הרעה: גרוע יותר, וזו בעיה
}
gains-outweighed = המהדורה יוצרת בעיה או מחמירה אותה. היא משפרת רק פגמים קלים יותר, וזה לא מפצה על הבעיה.
gains-figures = { $fault }: { $after }, לעומת { $before } במשחק הבסיס. הסף הוא { $limit }.
gains-figure = { $fault }: { $after }. הסף הוא { $limit }.
gains-also = וגם עם { $players }
gains-open-some = בטבלה הזאת רק חלק מהם, כאלה שעלולים להיות בעיה.
gains-open-fold = כל השאלות הפתוחות, עם הנתונים
gains-by-count = עם { $players }: { $faults }.
gains-of-lost_bite = העוקץ של המשחק
