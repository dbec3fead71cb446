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
effect-nothing = שום דבר לא משתנה: עם השינוי ובלעדיו יוצאים בדיוק אותם משחקים.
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
effect-paces = הקצב שונה מזה של משחק הבסיס, וגם זה משנה את האורך בדקות: תור נמשך { $own }, לעומת { $base } במשחק הבסיס.
effect-turn-limit = שיעור המשחקים שלא הסתיימו שונה רק מפני שעם השינוי ובלעדיו מגיעים למגבלת התורות בזמנים שונים.
effect-base = (משחק הבסיס עצמו)
effect-verdict-heading = מסקנה
effect-axis = השינוי ב־{ $unit }; התחום האפור זניח
effect-before = משחק הבסיס
effect-after = אחרי השינוי
effect-difference = הפרש
effect-change = שינוי
effect-every-figure = כל הנתונים של { $change }
effect-rule = כל נתון הוא ההפרש לעומת משחק הבסיס, ולצידו הטווח שבו נמצא ההפרש האמיתי, בביטחון של 95%. שינוי נחשב משפיע אם הוא מאריך או מקצר את המשחק ב־{ $change }, או משנה שיעור כלשהו ב־{ $rate } (בפער בין המושבים נדרש פי שניים). המסקנות נשענות על טווחים רחבים יותר, כי ככל שמשווים יותר דברים, גדל הסיכוי שהבדל יופיע במקרה.
effect-still-open = עדיין לא ברור מה גודל ההשפעה של { $changes }.
effect-unplayed = מה שלא נבדק: { $changes }.
