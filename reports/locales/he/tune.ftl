tune-seconds = הערך של seconds צריך להיות מספר גדול מ־0, ולא { $text }.
tune-no-deal = באף אחת מההגדרות שנוסו אי אפשר לחלק את הקלפים. הרחיבו את הטווחים, כך שיכללו יותר קלפים או hand_size קטן יותר.
tune-searching = מחפשים
tune-confirming = מאמתים
tune-playing-present = משחקים את המשחק הנוכחי
tune-looking-around = בודקים שינויים קרובים
tune-stopping = עוצרים. הפתרון הטוב ביותר עד כה עובר בדיקה מהירה; לחיצה נוספת על Ctrl-C מוותרת עליה.
tune-slips = הקביעה מבוססת על בוטים שטועים ב־{ $percent }% מהבחירות שלהם. בלי טעויות הם חוזרים על עצמם.
tune-title = { $game }: כוונון
tune-candidates = { $count ->
    [1] הצעה אחת
   *[other] { $count } הצעות
}
tune-tried = { $count ->
    [1] הצעה אחת נוסתה עם { $bots }
   *[other] { $count } הצעות נוסו עם { $bots }
}
tune-at-most = לכל היותר { $high }
tune-at-least = לפחות { $low }
tune-between = בין { $low } ל־{ $high }
tune-move = את { $key } מ־{ $old } ל־{ $new }
tune-met = היעדים הושגו. שנו { $changes }.
tune-met-already = היעדים הושגו. המשחק עומד בהם כמו שהוא.
tune-not-met = { $surely ->
    [yes] לא נמצאו הגדרות שעומדות ביעדים.
   *[no] המשחקים האלה לא מספיקים כדי לאמת את הפתרון הקרוב ביותר.
}
tune-in-the-way = מה שמפריע: { $misses }.
tune-miss = המדד { $name } יוצא { $figure } עם { $players }, וצריך להיות { $bounds }
tune-unmeasured = את המדד { $name } אי אפשר למדוד עם { $players }, והוא צריך להיות { $bounds }
tune-guard = { $guard ->
    [threshold] { $miss } (זה הסף של המשחק, ואפשר לקבוע במקומו יעד משלכם)
    [open_mean] { $miss } (מעבר לזה, לאורך הממוצע אין גבול עליון)
    [all_games] { $miss } (כשמשחק שלא הסתיים נספר לפי מגבלת התורות)
   *[finished_games] { $miss } (במשחקים שהסתיימו)
}
tune-nearest-changes = מבין ההצעות שנוסו, הקרובה ביותר משנה { $changes }.
tune-nearest-unchanged = מבין ההצעות שנוסו, הקרובה ביותר היא המשחק כמו שהוא.
tune-all-together = הקרבה נמדדת לפי כל היעדים יחד.
tune-passed-over = הגדרות שבהן יותר מדי משחקים לא מסתיימים לא הובאו בחשבון.
tune-warning = אזהרה: { $warning }
tune-cut-short = { $stopped ->
    [time] הזמן נגמר אחרי { $candidates }, ולכן ייתכן שיש פתרון טוב יותר.
   *[interrupted] החיפוש הופסק אחרי { $candidates }, ולכן ייתכן שיש פתרון טוב יותר.
}
tune-unfair = { $met ->
    [yes] בפתרון { $number }, עם { $players }, סדר הישיבה נותן יתרון לא הוגן.
   *[no] בפתרון הקרוב ביותר, עם { $players }, סדר הישיבה נותן יתרון לא הוגן.
}
tune-second-opinion = { $surely ->
    [yes] עם { $bots } הפתרון לא עומד ביעדים: { $misses }.
   *[no] עם { $bots } לא בטוח שהפתרון עומד ביעדים: { $misses }.
}
tune-at-likeliest-pace = היעדים שנמדדים בזמן מושגים בקצב הסביר ביותר. המשחקים האמיתיים משאירים ספק לגבי הקצב, ולכן אולי בשולחן שלכם הם לא יושגו: ראו את הטווחים, ומדדו עוד משחקים.
tune-cost = { $extra ->
    [0] השינוי בפתרון { $number } קטן כמו בפתרון 1.
   *[other] השינוי בפתרון { $number } גדול ב־{ $extra } מהשינוי בפתרון 1.
}
tune-difference = { $figure }, { $move }
tune-differs = ההבדלים ביניהם עם { $players }: { $moves }.
tune-no-difference = עם { $players } לא נראה הבדל ברור בין הנתונים שלהם.
tune-files = לצד הדף נמצאים קובץ המשחק { $game } ורשימת הקלפים { $deck }.
tune-files-hold = { $verdict ->
    [within] הם עומדים ביעדים עם { $players }. לפני ההדפסה, הפיקו דוח איזון לקובץ המשחק.
    [over] הם מכילים את הפתרון הקרוב ביותר, והוא לא עומד ביעדים.
   *[unsure] הם מכילים את הפתרון הקרוב ביותר, ולא בטוח שהוא עומד ביעדים.
}
tune-setting = הגדרה
tune-before = לפני
tune-answer = { $met ->
    [yes] פתרון { $number }
   *[no] הקרוב ביותר
}
tune-total = סך הקלפים
tune-size = גודל השינוי
tune-target = יעד
tune-at-count = { $figure }, { $players }
tune-meets = עומד ביעדים
tune-verdict = { $verdict ->
    [within] כן
    [over] לא
   *[unsure] לא ברור
}
tune-fresh = { $count ->
    [1] כל פתרון נבדק במשחק חדש אחד, שלא שימש בחיפוש.
   *[other] כל פתרון נבדק ב־{ $count } משחקים חדשים, שלא שימשו בחיפוש.
}
tune-rougher = העמודה "לפני" מבוססת על { $games }, ולכן היא מדויקת פחות.
tune-least-room = כל יעד שלכם מוצג במספר השחקנים שבו הכי קשה לעמוד בו.
tune-every-count = כל מספרי השחקנים
tune-one-more-heading = מה קורה כשמוסיפים עוד אחד
tune-one-more = עוד אחד
tune-one-more-caption = לעומת הפתרון הראשון, עם { $players }: עוד עותק מכל גרסה של קלף, או תוספת של אחד לכל מספר אחר.
tune-axis = השינוי ב־{ $unit }
tune-moved = { $new } ({ $step })
tune-of-card = { $figure }: { $card }
tune-in-words = במילים: { $moves }.
tune-dead =
    { $met ->
        [yes] בפתרון { $number } אי אפשר להניח אף פעם את { $cards }.
       *[no] בפתרון הקרוב ביותר אי אפשר להניח אף פעם את { $cards }.
    }
