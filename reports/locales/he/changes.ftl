## A change: what to do, and what it does

changes-instruction = { $runs_on ->
    [yes] { $move }:
   *[no] { $move }.
}
changes-effects = { $after ->
    [colon] { $effects }.
    [one] עם השינוי הזה, { $effects }.
   *[several] עם השינויים האלה יחד, { $effects }.
}
changes-effect = { $way ->
    [falls] { $figure } יורד מ־{ $before } ל־{ $after } עם { $where }
    [rises] { $figure } עולה מ־{ $before } ל־{ $after } עם { $where }
    [none] { $figure } יורד מ־{ $before } עם { $where } לאפס
    [moot] { $figure } כבר לא רלוונטי
    [unknown] { $figure } לא ניתן למדידה עם { $where }
   *[is] { $figure } הוא { $after } עם { $where }
}
changes-dealt = { $cleared ->
    [yes] אפשר לחלק את הקלפים בכל מספר של שחקנים
   *[no] עדיין אי אפשר לחלק את הקלפים עם { $players }
}
changes-among = { $players } במשחקים של { $bots }
# Each is the subject of changes-effect, so all are masculine and singular.
changes-figure = { $metric ->
    [seat_gap] הפער בין המושבים
    [unfinished_rate] שיעור המשחקים שלא מסתיימים
    [mean_minutes] האורך הממוצע
    [p95_minutes] האורך של משחק ארוך
    [mean_gap_seconds] זמן ההמתנה בין תור לתור
    [mean_wait_minutes] זמן ההמתנה של המנצח
    [no_choice_rate] שיעור התורות בלי בחירה
    [stuck_rate] שיעור התורות בלי קלף להניח
    [p95_longest_drought] הרצף הארוך ביותר בלי להניח
    [p95_largest_hand] מספר הקלפים ביד הגדולה ביותר
    [worth] השווי של קלף { $card }
    [laid_rate] שיעור קלפי { $card } שמונחים
    [skill] משקל המיומנות
    [bite_kept] העוקץ שנשמר
    [early_lead_rate] שיעור הניצחונות של המוביל בהתחלה
    [mean_idle_minutes] זמן הישיבה בצד אחרי הדחה
   *[other] הנתון
}
changes-fault = { $topic ->
    [seat_gap] סדר ישיבה לא הוגן
    [unfinished_rate] משחקים שלא מסתיימים
    [mean_minutes] משחק ארוך מדי
    [p95_minutes] משחקים שנמרחים
    [mean_gap_seconds] המתנה ארוכה לתור
    [mean_wait_minutes] המתנה ארוכה של המנצח
    [no_choice_rate] מעט מדי אפשרויות בחירה
    [stuck_rate] יותר מדי תורות בלי קלף להניח
    [p95_longest_drought] רצפים ארוכים בלי להניח
    [p95_largest_hand] יותר מדי קלפים ביד
    [overpowered_card] קלף { $card } חזק מדי
    [burden_card] הנטל שבקלף { $card }
    [dead_card] קלף { $card } שהוא קלף מת
    [skill] מעט מדי מיומנות
    [lost_bite] אובדן העוקץ
    [invalid] מספר שחקנים שאי אפשר לחלק לו קלפים
    [early_lead_rate] מוביל שאי אפשר להשיג
    [mean_idle_minutes] המתנה ארוכה אחרי הדחה
   *[other] פגם אחר
}
changes-clears = { $also ->
    [yes] מה עוד זה פותר: { $faults }.
   *[no] מה זה כן פותר: { $faults }.
}
changes-total = מספר הקלפים בחפיסה משתנה מ־{ $before } ל־{ $after }.
changes-unconfirmed = השינוי לא אומת.
changes-command = הפקודה הזאת מפיקה את הדוח של המהדורה:

## Side effects

changes-caution = { $news ->
    [brought] פגם חדש: { $fault }
    [spreads] פגם שמתפשט: { $fault }
    [tipped] היה בספק, ועכשיו זה פגם: { $fault }
    [worsened] פגם שמחמיר: { $fault }
   *[may_bring] סיכון: { $fault }
}
changes-accepted = בחרתם להשאיר את הפגם הזה, ולכן החיפוש לא נמנע ממנו.
changes-risks = { $count ->
    [1] סיכון:
   *[other] סיכונים:
}
changes-cannot-deal = { $sure ->
    [yes] עם { $players }, אי אפשר לחלק את הקלפים.
   *[no] עם { $players }, ייתכן שאי אפשר לחלק את הקלפים.
}
changes-figures = { $figure }: { $tables }.
changes-from-to = { $known ->
    [both] מ־{ $before } ל־{ $after } עם { $where }
    [after] { $after } עם { $where }
   *[neither] אי אפשר למדוד עם { $where }
}
changes-stands = { $figure }: { $now } עם { $where }.
changes-quiet = תופעות לוואי שאינן פגם. { $moved }
changes-moved = { $up ->
    [yes] עלייה עם { $players }: { $figures }.
   *[no] ירידה עם { $players }: { $figures }.
}
changes-short = { $metric ->
    [seat_gap] הפער בין המושבים
    [unfinished_rate] משחקים שלא מסתיימים
    [mean_minutes] האורך הממוצע
    [p95_minutes] אורך המשחקים הארוכים
    [mean_gap_seconds] ההמתנה לתור
    [mean_wait_minutes] המתנת המנצח
    [no_choice_rate] תורות בלי בחירה
    [stuck_rate] תורות בלי קלף להניח
    [p95_longest_drought] הרצף הארוך בלי להניח
    [p95_largest_hand] היד הגדולה ביותר
    [attack_rate] התקפות
    [attack_cards_per_100] קלפים שנמשכים בגלל התקפות
    [lead_changes_per_100] חילופי הובלה
    [comeback_rate] מהפכים
    [early_lead_rate] ניצחונות המוביל בהתחלה
    [mean_idle_minutes] ישיבה בצד אחרי הדחה
   *[other] { $label }
}
changes-none-seen = { $everywhere ->
    [yes] לא נראתה אף תופעת לוואי ב־{ $games } לפחות, בכל מספר שחקנים שהשינוי נוגע לו.
   *[no] לא נראתה אף תופעת לוואי ב־{ $games } לפחות, היכן שהשינוי חל. בשאר מספרי השחקנים המשחק לא משתנה.
}
changes-none-yet = עד כה לא נראתה אף תופעת לוואי, אבל הבדיקה לא הושלמה.

## Tables

changes-head-fault = פגם
changes-head-fate = תוצאה
changes-before = לפני
changes-after = אחרי
changes-fault-at = { $fault }, עם { $where }
changes-measured = { $figure }; { $limit }
changes-limit = { $floor ->
    [yes] סף תחתון: { $limit }
   *[no] סף: { $limit }
}
changes-moot = לא רלוונטי
changes-fate = { $fate ->
    [cleared] נפתר
    [stays] נשאר
    [accepted] בחרתם להשאיר
   *[open] אולי נשאר
}
changes-row = { $after ->
    [yes] { $figure }, אחרי
   *[no] { $figure }, לפני
}
changes-moved-caption = נתונים שהשתנו ואינם פגם. תא ריק פירושו שלא נראה שם שינוי ברור וניכר, או שהנתון מוצג כפגם, או שאי אפשר למדוד אותו.

## In the report

changes-advice = { $count ->
    [1] שינוי שנבדק ופתר את זה:
   *[other] כל אחד מהשינויים האלה נבדק ופתר את זה. הטוב ביותר מופיע ראשון:
}
changes-nothing-worked = { $tried ->
    [0] לא היה שינוי קטן שאפשר לנסות.
    [1] השינוי הקטן היחיד שנוסה לא פתר את זה.
   *[other] נוסו { $tried } שינויים קטנים, ולא נמצא ביניהם אחד שפותר את זה.
}
changes-nearest = זה הקרוב ביותר:
changes-see-above = שאר ההשפעות מפורטות למעלה.
changes-detail = { $figures ->
    [yes] הנתונים, והפקודה כדי לנסות
   *[no] הפקודה כדי לנסות
}
changes-method = כל שינוי נבדק לבדו, בחלוקות חדשות ועם אותם בוטים, בכל מספר שחקנים בדוח שהוא נוגע לו. הבוט המיומן נשאר עם מה שלמד מהמשחק כמו שהוא.
changes-fix = { $faults ->
    [1] לחיפוש רחב יותר, שלא מרשה אף פגם חדש:
   *[other] שינויים שעובדים לבד לא תמיד עובדים יחד. כדי לחפש מהדורה אחת שפותרת את כל הפגמים:
}
changes-untested = השינויים האלה נבדקו רק עם { $played }. הם חלים גם במשחק עם { $others }, ושם הם לא נבדקו ועלולים להזיק. כדי לבדוק כל מספר שחקנים, השמיטו את --players.
