## The deal

replay-redeals = { $count ->
    [1] הקלפים חולקו מחדש פעם אחת, כי לא נמצא קלף פתיחה.
    [2] הקלפים חולקו מחדש פעמיים, כי לא נמצא קלף פתיחה.
   *[other] הקלפים חולקו מחדש { $count } פעמים, כי לא נמצא קלף פתיחה.
  }
replay-event-dealt = מושב { $seat } מקבל בחלוקה: { $cards }.
replay-turned-up = { $aside ->
    [yes] מה שנחשף והוצא מהמשחק: { $cards }.
   *[no] מה שנחשף והוחזר לקופה: { $cards }.
  }
replay-event-opened = קלף הפתיחה הוא { $cards }.
replay-last-starts = כיוון המשחק מתהפך, ולכן מתחיל המושב האחרון: מושב { $seat }.

## The start of a turn

replay-turn = תור { $turn }, מושב { $seat }. הקלף הפעיל: { $top }.
replay-no-top = אין
replay-top-named = { $card } בתור { $value }
replay-top-order = { $descending ->
    [yes] { $card } (סדר יורד)
   *[no] { $card } (סדר עולה)
  }
replay-top-released = { $card } (כל קלף מתאים)
replay-faces-penalty = מוטל עליו הקנס של { $card }.
replay-bound = חלה עליו הדרישה של { $card }.
replay-holds = ביד: { $cards }.
replay-nothing = כלום

## What a player does

replay-event-laid = מושב { $seat } מניח: { $cards }.
replay-event-drew = מושב { $seat } מושך: { $cards }.
replay-event-penalised = מושב { $seat } מושך קנס: { $cards }.
replay-event-topped_up = מושב { $seat } משלים את היד: { $cards }.
replay-event-refilled = מושב { $seat } לוקח יד חדשה: { $cards }.
replay-event-fined = מושב { $seat } מושך קנס כי לא הכריז: { $cards }.
replay-event-waived = מושב { $seat } צריך למשוך, אבל לא נשארו קלפים.
replay-event-skipped = מושב { $seat } מפסיד תור.
replay-event-went_out = מושב { $seat } מסיים את הקלפים.
replay-event-missed_call = מושב { $seat } נשאר עם קלף אחד ושוכח להכריז.
replay-event-emptied = { $count ->
    [1] מושב { $seat } מרוקן את היד בפעם הראשונה.
    [2] מושב { $seat } מרוקן את היד בפעם השנייה.
    [3] מושב { $seat } מרוקן את היד בפעם השלישית.
   *[other] מושב { $seat } מרוקן את היד בפעם ה־{ $count }.
}
replay-event-reshuffled = { $count ->
    [1] מהערימה נוצרת קופה חדשה של קלף אחד.
   *[other] מערבבים את הערימה לקופה חדשה של { $count } קלפים.
  }
replay-passed = מושב { $seat } מוותר על התור.
replay-declined = { $prompt ->
    [answer] מושב { $seat } יכול לענות על הקנס, אבל בוחר לספוג אותו.
    [drawn] מושב { $seat } יכול להניח עכשיו, אבל לא מניח.
    [follow] מושב { $seat } יכול להניח עוד, אבל עוצר.
    [block] מושב { $seat } יכול לחסום, אבל לא חוסם.
    [jump] מושב { $seat } יכול להתפרץ, אבל לא מתפרץ.
    [challenge] מושב { $seat } יכול לערער על הקנס, אבל בוחר לספוג אותו.
    [quit] מושב { $seat } לא מניח, ונשאר במשחק.
   *[other] מושב { $seat } בוחר לא להניח.
  }

## What a card does

replay-named = הקלף { $card } נחשב { $value }.
replay-free-penalty = הקלף { $card } מטיל קנס של אפס קלפים.
replay-penalty-waits = קנס של { $cost } ממתין.
replay-penalty-next = על השחקן הבא מוטל קנס של { $cost }.
replay-a-turn = הפסד תור
replay-order = { $descending ->
    [yes] מעכשיו הסדר יורד.
   *[no] מעכשיו הסדר עולה.
  }
replay-reverse = כיוון המשחק מתהפך.
replay-extra-turn = מושב { $seat } מקבל תור נוסף.
replay-release = מותר להניח כל קלף, עד שיש קלף פעיל חדש.
replay-burn = { $beneath ->
    [yes] הערימה שמתחת לקלף יוצאת מהמשחק.
   *[no] הערימה יוצאת מהמשחק.
  }
replay-leaves-game = הקלף { $card } יוצא מהמשחק.
replay-passed-hands = { $right ->
    [yes] כל יד עוברת מושב אחד ימינה (נגד כיוון השעון).
   *[no] כל יד עוברת מושב אחד שמאלה (בכיוון השעון).
  }
replay-passed-over = { $right ->
    [yes] כל יד עוברת לשחקן הקרוב מימין (נגד כיוון השעון).
   *[no] כל יד עוברת לשחקן הקרוב משמאל (בכיוון השעון).
  }
replay-swapped-hands = מושב { $seat } ומושב { $other } מחליפים ביניהם את כל הקלפים.

## The end

replay-ends = { $finished ->
    [yes] המשחק נגמר אחרי { $turns }.
   *[no] המשחק לא הסתיים אחרי { $turns }.
  }
replay-endless-turn = התור האחרון לא נגמר: הקלפים שבו מפעילים זה את זה שוב ושוב.
replay-wins = מושב { $seat } מנצח.
replay-no-winner = איש לא ניצח.
replay-is-last = מושב { $seat } אחרון.

## The page, and the heading in a terminal

replay-heading = { $game }, משחק { $index } בקוד הגרלה { $seed }, עם { $bots }
replay-title = { $game }: שחזור של משחק אחד
replay-chart = כמה קלפים נותרו לכל מושב
replay-with-refills = הקלפים שנותרו כוללים את הידיים החדשות שהשחקן עוד יקבל.
replay-turning-points = נקודות מפנה
replay-point = תור { $turn }: { $text }
replay-takes-lead = מושב { $seat } עולה להובלה, עם { $cards } עד הסיום.
replay-big-draw = מושב { $seat } לוקח { $count } קלפים.
replay-last-laid = אחרי התור הזה איש לא מניח עוד קלף.
replay-stopped = כאן המשחק נעצר. עדיין נשארו קלפים ל־{ $seats }.
replay-many-leads = שחקן עלה להובלה { $count } פעמים. כאן מופיעות { $shown } הפעמים האחרונות.
replay-turn-by-turn = תור אחר תור
replay-deal = החלוקה
replay-turns = תורות { $first } עד { $last }
replay-turn-column = תור
replay-on = הקלף הפעיל: { $top }.
replay-play-column = מה קרה
replay-left-column = קלפים שנותרו
replay-hands = הידיים בתורות האלה
replay-hand-column = היד בתחילת התור
replay-idle = איש לא מניח ולא מושך קלף.
replay-left-out = { $turns } מופיעים בקובץ { $file }.
replay-one-game = זה משחק אחד. הוא מראה איך החוקים פועלים, ולא כמה פעמים משהו קורה.
replay-repeat = איך לשחזר את המשחק הזה
replay-whose = { $turn } (מושב { $seat })
replay-did-discarded = { $name } זורק: { $cards }.
replay-did-blocked = { $name } חוסם בקלף { $cards }, והפעולה לא מתבצעת.
replay-did-gave = { $name } מוסר: { $cards }.
replay-did-received = { $name } מקבל: { $cards }.
replay-did-dropped = היד עוברת אל מתחת לערימה: { $cards }.
replay-did-shuffled_in = { $name } מחזיק עכשיו: { $cards }.
replay-did-picked = { $name } בוחר את { $other }.
replay-did-jumped_in = { $name } מתפרץ, והפעולה של הקלף הזה לא מתבצעת.
replay-did-must_miss = { $name } יפסיד עוד { $turns }.
replay-did-missed_turn = { $name } מפסיד תור.
replay-did-goes_next = { $name } נחשב לשחקן הבא.
replay-did-challenged = { $name } מערער על הקלף של { $other }.
replay-did-caught = { $name } בילף.
replay-did-cleared = { $name } לא בילף.
replay-did-at_limit = { $name } הגיע למגבלת היד, ולא מושך עוד.
replay-did-knocked_out = { $name } מחזיק { $count } קלפים, ומודח.
replay-did-quit = { $name } פורש מהסיבוב.
replay-did-round_won = { $count ->
    [0] { $name } מנצח בסיבוב.
   *[other] { $name } מנצח בסיבוב בהגרלה, אחרי תיקו.
  }
replay-did-new_round = סיבוב { $count }.
replay-did-starts = { $name } מתחיל.
replay-scored = הנקודות שבכל יד, לפי סדר המושבים: { $points }. הסכומים: { $totals }.
replay-seat = מושב { $seat }
replay-pays-turns = הקנס עולה בתור הזה.
replay-hands-shuffled = מערבבים יחד את הקלפים של כולם ומחלקים מחדש.
replay-binds-all = הדרישה שלו תקפה עד שהתור משלים סבב.
replay-copies = הוא מעתיק את הפעולות של הקלף שלפניו, אם יש כאלה.
replay-jumps = התפרץ שלא בתורו.
replay-match = סיבובים שנוקדו: { $rounds }. הסכומים, לפי סדר המושבים: { $totals }.
replay-by-lot = התיקו הוכרע בהגרלה.
replay-endless-match = איש לא הגיע ליעד.
replay-until = { $cards }, שוב ושוב עד שיוצא הקלף הנדרש
replay-named-by = מושב { $seat } בוחר { $value } לקלף { $card }.
replay-nobody-out = { $why ->
    [quit] לא נשאר מי שישחק, ולכן הסיבוב נגמר בלי שמישהו סיים את הקלפים.
    [pile] הקופה נגמרה, ולכן הסיבוב נגמר בלי שמישהו סיים את הקלפים.
   *[idle] הקופה ריקה וכבר לא מניחים קלפים, ולכן הסיבוב נגמר בלי שמישהו סיים את הקלפים.
  }
replay-counted = סופרים את הידיים. לפי סדר המושבים: { $points }.
replay-did-picked_up = { $name } אוסף את הערימה: { $cards }.
replay-did-made_to_pick_up = { $name } נאלץ לאסוף את הערימה: { $cards }.
replay-did-dealt_aside = { $name } מקבל בחלוקה, בתור "{ $place }": { $cards }.
replay-did-laid_out = { $name } מניח לפניו, בתור "{ $place }": { $cards }.
replay-did-uses_place = { $name } משחק מתוך "{ $place }": { $cards }.
replay-did-turned_over = { $name } הופך { $cards }.
replay-did-trick_won = הלקיחה נגמרה. הקלפים שלה יוצאים מהמשחק, ו־{ $other } פותח.
replay-did-finished = { $name } במקום { $place }.
replay-scored-places = הנקודות על המקומות, לפי סדר המושבים: { $points }. הסכומים: { $totals }.
replay-finishers = המושבים, מהראשון לאחרון: { $seats }.
replay-top-of-play = { $card } (מתוך המהלך { $cards })
