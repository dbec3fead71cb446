effect-without = בלי { $variant }
effect-overridden = הערכים שקבעתם ל־{ $keys } גוברים על הווריאציה.
effect-partly-overridden = הערכים שקבעתם ל־{ $keys } נשארים בתוקף.
effect-verdict = { $verdict ->
    [matters] משפיע
    [too_small_to_matter] זניח
    [cannot_tell] לא ברור
   *[not_played] לא נבדק
  }
effect-not-played = לא נבדק: { $reason }
effect-nothing = שום דבר לא משתנה: בשני הצדדים יוצאים בדיוק אותם משחקים.
effect-too-small = ההשפעה על האורך, על סיום המשחקים ועל הפער בין המושבים זניחה.
effect-move = { $metric ->
    [mean_minutes] שינוי של { $move } באורך הממוצע
    [p95_minutes] שינוי של { $move } באורך של משחק ארוך
    [unfinished_rate] שינוי של { $move } בשיעור המשחקים שלא הסתיימו
    [seat_gap] שינוי של { $move } בפער בין המושבים
   *[other] { $label } { $move }
  }
effect-matters = זה משפיע: { $moves }.
effect-open = לא ברור אם זה משפיע: { $moves }.
effect-unknown = לא ברור אם זה משפיע.
effect-games-needed = כ־{ $games } משחקים כנראה יספיקו כדי להכריע.
effect-cut-short = יותר מדי משחקים לא הסתיימו, ולכן אי אפשר להשוות את אורכם. דאגו שיסתיימו, או הגדילו את max_turns.
effect-no-advice = מהמשחקים האלה אי אפשר לדעת כמה עוד דרושים כדי להכריע.
effect-without-slips = בלי טעויות הם חוזרים על עצמם.
effect-paces = לשני הצדדים יש קצב שונה, וגם זה משנה את הדקות: תור נמשך { $own }, לעומת { $base } במשחק הבסיס.
effect-turn-limit = שיעור המשחקים שלא הסתיימו שונה רק מפני ששני הצדדים מגיעים למגבלת התורות בזמנים שונים.
effect-base = (משחק הבסיס עצמו)
effect-verdict-heading = מסקנה
effect-axis = השינוי ב־{ $unit }; התחום האפור זניח
effect-before = משחק הבסיס
effect-after = אחרי השינוי
effect-difference = הפרש
effect-change = שינוי
effect-every-figure = כל הנתונים של { $change }
effect-rule = כל נתון מראה בכמה השינוי מזיז אותו ממשחק הבסיס, עם טווח של 95%. שינוי נחשב משפיע אם הוא מזיז אורך ב־{ $change } או שיעור ב־{ $rate } (ואת הפער בין המושבים, בכפליים). המסקנות נשענות על טווחים רחבים יותר, כי כשיש הרבה השוואות יש למזל יותר הזדמנויות.
effect-still-open = גודל ההשפעה עדיין לא ברור עבור { $changes }.
effect-unplayed = מה שלא נבדק: { $changes }.
