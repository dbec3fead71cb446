score-question = { $question ->
    [fair] האם המשחק הוגן?
    [ends] האם הוא מסתיים?
    [length] אורך
    [waiting] המתנה
    [choices] חוסר בחירה
    [hand] גודל היד
    [cards] הקלפים
   *[skill] מיומנות
}
score-about = { $floor ->
    [yes] { $figure }: רצוי לפחות { $limit }
   *[no] { $figure }: רצוי עד { $limit }
}
score-of-overpowered_card = השווי של הקלף החזק ביותר
score-of-burden_card = השווי של הקלף החלש ביותר
score-of-dead_card = שיעור העותקים שהונחו, בקלף שמניחים הכי פחות
score-never-laid = עותקים מתים
score-slips = עם טעויות
score-own-limit = סף { $limit }
score-caption = המספרים הקטנים הם הטווח שבו נמצא הערך האמיתי, בביטחון של 95%. הסימון נקבע לפי התוצאה הגרועה ביותר באותה שאלה, והערה בתא מציינת אם מוצג בו נתון אחר או בוטים אחרים.
score-note = { $topic ->
    [p95_minutes] הארוכים שבהם
    [mean_gap_seconds] בין תור לתור
    [mean_wait_minutes] המנצח
    [no_choice_rate] בלי בחירה
    [stuck_rate] תקועים
    [p95_longest_drought] בלי להניח
    [dead_card] מונח
    [burden_card] החלש ביותר
    [overpowered_card] החזק ביותר
    [early_lead_rate] המוביל בהתחלה
    [mean_idle_minutes] אחרי הדחה
   *[other] { $figure }
}
