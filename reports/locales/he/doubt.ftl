doubt-title = על מה נשענות המסקנות
doubt-lead = המסקנות נשענות על { $doubts }.
doubt-count-guesses = { $count ->
    [1] ניחוש אחד בקובץ המשחק
   *[other] { $count } ניחושים בקובץ המשחק
}
doubt-guessed-pace = קצב משוער
doubt-count-readings = { $count ->
    [1] חוק אחד שאפשר לפרש אחרת
   *[other] { $count } חוקים שאפשר לפרש אחרת
}
doubt-readings = הפירושים האחרים האלה לחוברת החוקים היו משנים ממצא:
doubt-reading = { $about } ({ $name })
doubt-then = לפי הפירוש הזה: { $fault }
doubt-move = { $known ->
    [yes] הנתון "{ $metric }" עם { $players } עובר מ־{ $before } ל־{ $after }, שינוי של { $move }.
   *[no] הנתון "{ $metric }" עם { $players } עובר מ־{ $before } ל־{ $after }.
}
doubt-slips = היכן שהבוטים רק חוזרים על עצמם, הקביעה מבוססת על בוטים שטועים מדי פעם.
doubt-more-flips = { $count ->
    [1] משתנה גם עוד ממצא אחד.
   *[other] משתנים גם עוד { $count } ממצאים.
}
doubt-quiet = ב־{ $games } משחקים לכל מספר שחקנים, לא נראה שהפירושים האלה משנים ממצא: { $names }.
doubt-unplayed = אי אפשר היה לנסות את הפירוש { $name }: { $reason }
doubt-tipping = { $quicker ->
    [yes] הנתון "{ $metric }" היה עומד בסף עם { $players } אילו תור נמשך פחות מ־{ $seconds }.
   *[no] הנתון "{ $metric }" היה חורג מהסף עם { $players } אילו תור נמשך יותר מ־{ $seconds }.
}
doubt-bots = השחקנים הם { $main }, ולא אנשים. המשחק נבדק גם עם { $others }, ופגם שמופיע רק אצלם מסומן כדבר שכדאי לשים לב אליו.
doubt-audit = הפקודה הזאת מודדת כל פירוש בדיוק רב יותר:
doubt-others = { $count ->
    [1] עוד הנחה אחת לגבי החוקים
   *[other] עוד { $count } הנחות לגבי החוקים
}
