doubt-title = על מה נשענות המסקנות
doubt-lead = המסקנות נשענות על { $doubts }.
doubt-people-differ = המשחקים האמיתיים שונים מאלה של הבוטים ({ $topics }), והדוח הזה הוא על הבוטים: ראו "fairdeck playtests", או את המסך משחקי ניסיון בסטודיו.
doubt-count-guesses = { $count ->
    [1] ניחוש אחד בקובץ המשחק
   *[other] { $count } ניחושים בקובץ המשחק
}
doubt-guessed-pace = קצב משוער
doubt-timed-pace = קצב שנמדד לפי { $real }
doubt-count-readings = { $count ->
    [1] חוק אחד שאפשר לפרש אחרת
   *[other] { $count } חוקים שאפשר לפרש אחרת
}
doubt-readings = אם מפרשים את חוברת החוקים באחת הדרכים האלה, ממצא משתנה:
doubt-reading = { $about } ({ $name })
doubt-then = לפי הפירוש הזה: { $fault }
doubt-move = { $known ->
    [yes] עם { $players }, הנתון "{ $metric }" משתנה מ־{ $before } ל־{ $after }, הפרש של { $move }.
   *[no] עם { $players }, הנתון "{ $metric }" משתנה מ־{ $before } ל־{ $after }.
}
doubt-slips = במקרים שבהם הבוטים רק חוזרים על עצמם, הקביעה מבוססת על בוטים שטועים מדי פעם.
doubt-more-flips = { $count ->
    [1] עוד ממצא אחד משתנה.
   *[other] עוד { $count } ממצאים משתנים.
}
doubt-quiet = { $count ->
    [1] פירוש אחד נבדק ב־{ $games } משחקים לפחות לכל מספר שחקנים, ולא נראה שהוא משנה ממצא. עדיין ייתכן שהוא מזיז נתון בלי לחצות את הסף.
   *[other] { $count } פירושים נבדקו ב־{ $games } משחקים לפחות לכל מספר שחקנים, ולא נראה שהם משנים ממצא. עדיין ייתכן שהם מזיזים נתון בלי לחצות את הסף.
}
doubt-unplayed = אי אפשר היה לנסות את הפירוש { $name }: { $reason }
doubt-tipping = { $quicker ->
    [yes] עם { $players }, הנתון "{ $metric }" היה עומד בסף אילו תור נמשך פחות מ־{ $seconds }.
   *[no] עם { $players }, הנתון "{ $metric }" היה חורג מהסף אילו תור נמשך יותר מ־{ $seconds }.
}
doubt-bots = השחקנים הם { $main }, ולא אנשים. המשחק נבדק גם עם { $others }, ופגם שמופיע רק אצלם מסומן כדבר שכדאי לשים לב אליו.
doubt-audit = הפקודה הזאת מודדת כל פירוש בדיוק רב יותר:
doubt-others = { $count ->
    [1] עוד הנחה אחת לגבי החוקים
   *[other] עוד { $count } הנחות לגבי החוקים
}
doubt-not-dead = לא נשאר עותק של הקלף { $card } שאי אפשר להניח.
doubt-card-gone = הקלף { $card } יוצא מהחפיסה, והפגם שלו נעלם איתו.
