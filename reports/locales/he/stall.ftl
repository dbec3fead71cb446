stall-cause = { $cause ->
    [blocked] אף אחד לא יכול לשחק
    [endless] סבב אינסופי
    [runaway] תור שלא נגמר
    [circling] נראה אינסופי
    [repeating] הבוטים חוזרים על עצמם
    [targetless] איש לא מגיע ליעד
   *[going] עדיין נמשך כשהגיע למגבלת התורות
}
stall-studied = { $count ->
    [1] נבדק משחק אחד שלא הסתיים.
   *[other] נבדקו { $count } משחקים שלא הסתיימו.
}
stall-of-them = { $count ->
    [1] מקרה אחד מתוך { $studied }
   *[other] { $count } מקרים מתוך { $studied }
}
stall-told = { $cause ->
    [blocked] ב־{ $games } אף אחד לא יכול לשחק: אי אפשר להניח קלף ואי אפשר למשוך.
    [endless] ב־{ $games } הוכח שהמשחק לא ייגמר לעולם, כי יותר מדי שחקנים מחזיקים קלף שכבר אי אפשר להניח.
    [runaway] ב־{ $games } היה תור שלא נגמר: הקלפים ממשיכים להפעיל זה את זה.
    [circling] ב־{ $games } המשחק לא נגמר גם אחרי עוד { $turns } תורות, וגם טעויות נדירות לא סיימו אותו במהרה.
    [repeating] ב־{ $games } הבוטים רק חוזרים על עצמם, וטעויות נדירות מסיימות את המשחק.
    [long] ב־{ $games } ייתכן שהמשחק פשוט ארוך מאוד.
    [targetless] ב־{ $games } שוחק סיבוב אחרי סיבוב, ואף סכום לא הגיע ליעד.
    [round] ב־{ $games } הסיבוב שנעצר נגמר כשנתנו לו עוד תורות.
   *[going] ב־{ $games } המשחק נגמר כשנתנו לו עוד תורות.
}
stall-looping = ב־{ $games } השחקנים עדיין הניחו בשלב הזה קלפי { $cards }.
stall-idle = ב־{ $games } כבר לא הונח בשלב הזה אף קלף.
stall-stranded = ב־{ $games } אחד הקלפים התקועים הוא קלף { $card }.
stall-rescuers = ב־{ $games } מתוך { $endless }, כל קלפי { $cards } שיכלו לעזור כבר יצאו מהמשחק.
stall-burners = קלף { $cards } שורף את הערימה.
stall-quoted = "{ $cause }"
stall-caption = למה הם לא הסתיימו, באחוזים מתוך המשחקים שלא הסתיימו.
stall-proved = הוכח שהמשחקים שמופיעים תחת { $causes } לא ייגמרו לעולם.
stall-seems = "{ $cause }" פירושו שגם עוד { $turns } תורות לא סיימו את המשחק.
stall-top = הקלף הפעיל: { $card }
stall-top-nothing = אין
stall-gone = כל קלפי { $card } יצאו מהמשחק
stall-looked = איך נראה השולחן
stall-share = { $proved ->
    [yes] מתוך המשחקים שהוכח שלא ייגמרו
   *[no] מתוך המשחקים שלא הסתיימו
}
stall-example = דוגמה למקרה "{ $cause }":
stall-fold = מה תוקע את המשחק, בכל מספר שחקנים
stall-of-those = { $count ->
    [1] מקרה אחד כזה
   *[other] { $count } מקרים כאלה
}
stall-with = עם { $players }
