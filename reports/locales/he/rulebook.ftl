## Set-up

rulebook-deal = { $hand ->
    [1] ערבבו את { $cards } הקלפים וחלקו קלף אחד לכל שחקן. שאר הקלפים, כשפניהם למטה, הם הקופה.
   *[other] ערבבו את { $cards } הקלפים וחלקו { $hand } קלפים לכל שחקן. שאר הקלפים, כשפניהם למטה, הם הקופה.
  }
rulebook-choose-first = בחרו מי מתחיל. משחקים בכיוון השעון.
rulebook-who-starts = { $players ->
    [1] במשחק של שחקן אחד, אתם גם השחקן הבא וגם השחקן הקודם, ואין שחקנים אחרים.
   *[other] במשחק של { $players } שחקנים, מושב 1 מתחיל, וממשיכים בכיוון השעון.
  }
rulebook-turn-up = הפכו קלף פתיחה מהקופה. הוא פותח את הערימה.
rulebook-order-starts = בתחילת המשחק הסדר עולה: מהנמוך לגבוה.
rulebook-opening-acts = { $acts ->
    [yes] כל מה שקלף הפתיחה מטיל על שחקן, כמו למשוך קלפים או להפסיד תור, חל על השחקן הראשון.
   *[no] הפעולה של קלף הפתיחה לא מתבצעת.
  }
rulebook-opening-reverses = אם קלף הפתיחה הופך את כיוון המשחק, מתחיל מי שיושב מימין לשחקן הראשון, וממשיכים נגד כיוון השעון.
rulebook-opening-limits = קלף הפתיחה לא נותן תור נוסף, לא מעביר קלפים בין השחקנים ולא מוציא קלפים מהמשחק, ולא מניחים אחריו קלף מיד.
rulebook-opening-names = { $acts ->
    [yes] אם קלף הפתיחה הוא קלף שבוחרים לו { $attributes }, השחקן הראשון בוחר.
   *[no] אם קלף הפתיחה הוא קלף שבוחרים לו { $attributes }, ואין לו משלו, השחקן הראשון בוחר.
  }
rulebook-opening-stays = { $aside ->
    [yes] המשיכו להפוך עד שיוצא { $cards }. את האחרים הוציאו מהמשחק.
   *[no] המשיכו להפוך עד שיוצא { $cards }. את האחרים החזירו לקופה וערבבו.
  }
rulebook-deal-again = אם אין בקופה קלף כזה, חלקו מחדש.

## A turn

rulebook-lay-one = בתורכם, הניחו על הערימה קלף מתאים אחד. בהסבר של כל קלף כתוב מתי הוא מתאים.
rulebook-top-card = הקלף הפעיל הוא הקלף האחרון שהונח על הערימה.
rulebook-top-card-only = הקלף הפעיל הוא הקלף העליון בערימה שהוא { $cards }. מקלפים אחרים שמונחים מעליו מתעלמים.
rulebook-top-card-but = הקלף הפעיל הוא הקלף האחרון שהונח על הערימה, אבל { $cards } לא נחשב: מסתכלים על מה שמתחתיו.
rulebook-top-card-stays = אף קלף לא נחשב לקלף הפעיל.
rulebook-top-at-once = הקלף הפעיל מתחלף מיד עם ההנחה, גם באמצע התור.
rulebook-no-top = כשאין קלף פעיל, כל קלף מתאים.
rulebook-no-top-but = כשאין קלף פעיל, כל קלף מתאים, חוץ מ־{ $cards }.
rulebook-ranking = הסדר לפי { $attribute }, מהנמוך לגבוה: { $values }.
rulebook-must-lay = אם אתם יכולים להניח קלף, אתם חייבים.
rulebook-need-not-lay = { $draws ->
    [yes] מותר למשוך במקום להניח.
   *[no] מותר לוותר על התור במקום להניח.
  }
rulebook-must-lay-some = { $draws ->
    [yes] אם אתם יכולים להניח { $cards }, אתם חייבים להניח קלף כלשהו. אם לא, מותר למשוך במקום להניח.
   *[no] אם אתם יכולים להניח { $cards }, אתם חייבים להניח קלף כלשהו. אם לא, מותר לוותר על התור.
  }
rulebook-penalty-drawn = { $whole_turn ->
    [yes] אם הוטל עליכם קנס, משכו את קלפי הקנס, והתור עובר.
   *[no] אם הוטל עליכם קנס, משכו את קלפי הקנס, ואז שחקו תור רגיל.
  }
rulebook-penalty-answered = { $must ->
    [yes] אם הוטל עליכם קנס ויש לכם קלף שעונה עליו, אתם חייבים להניח קלף כזה, וכך אתם נפטרים מהקנס.
   *[no] אם הוטל עליכם קנס, מותר לכם להניח קלף שעונה עליו, וכך להיפטר מהקנס.
  }
rulebook-penalty-unanswered = { $whole_turn ->
    [yes] אם לא עניתם, משכו את קלפי הקנס, והתור עובר.
   *[no] אם לא עניתם, משכו את קלפי הקנס, ואז שחקו תור רגיל.
  }
rulebook-extra-turns-first = אם קיבלתם תור נוסף, קודם שחקו אותו. רק אחר כך השחקן הבא מפסיד תור, מקבל קנס או חייב להניח.
rulebook-skips-first = אם השחקן הבא מפסיד את התור, קנס או חובה להניח קלף עוברים לשחקן שאחריו.
rulebook-no-hands-move = לא מעבירים ולא מחליפים קלפים בין השחקנים אם הנחתם עכשיו את הקלף האחרון שלכם.
rulebook-no-hands-move-alone = כשמשחקים לבד, לא מעבירים ולא מחליפים קלפים.
rulebook-only-top-names = כשמניחים רצף של קלפים אחרי קלף, בוחרים { $attributes } רק לקלף שנשאר למעלה.
rulebook-no-second-run = הקלף האחרון ברצף לא פותח רצף נוסף, אלא אם הוא נותן עוד תור.
rulebook-new-pile = אם צריך למשוך והקופה ריקה, ערבבו את הערימה, בלי הקלף הפעיל, לקופה חדשה. אם עדיין אין מה למשוך, המשיכו בלי למשוך.
rulebook-top-up = בסוף התור, השלימו את היד ל־{ $cards }. אחרי שהקופה נגמרת בפעם הראשונה, כבר לא משלימים.
rulebook-call = { $count ->
    [0] אם הנחתם, ובסוף התור נשאר לכם קלף אחד, הכריזו על כך. אם שכחתם, אין קנס.
   *[other] אם הנחתם, ובסוף התור נשאר לכם קלף אחד, הכריזו על כך. אם שכחתם, משכו { $cards }.
  }
rulebook-call-missed = לפי ההנחה, שחקנים שוכחים ב־{ $chance } מהמקרים.

## Drawing. $follows is yes where a card should have followed another, and no in a usual turn.

rulebook-draws-nothing = { $follows ->
    [yes] מי שלא מניח קלף כזה לא מושך, והתור עובר.
   *[no] אם לא הנחתם, התור עובר בלי שתמשכו.
  }
rulebook-draws = { $follows ->
    [yes] מי שלא מניח קלף כזה מושך { $cards }
   *[no] אם לא הנחתם, משכו { $cards }
  }
rulebook-draws-until = { $follows ->
    [yes] מי שלא מניח קלף כזה מושך { $cards }, שוב ושוב עד שמגיע קלף כזה
   *[no] אם לא הנחתם, משכו { $cards }, שוב ושוב עד שמגיע קלף מתאים
  }
rulebook-drawn-pass = { $drawing }, והתור עובר.
rulebook-drawn-lay = { $follows ->
    [yes] { $must ->
        [yes] { $drawing }, ואז חייב להניח { $card }.
       *[no] { $drawing }, ואז רשאי להניח { $card }.
      }
   *[no] { $must ->
        [yes] { $drawing }. אחר כך עליכם להניח { $card }.
       *[no] { $drawing }. אחר כך מותר לכם להניח { $card }.
      }
  }
rulebook-drawn-card = { $follows ->
    [yes] קלף שמשך עכשיו, אם הוא קלף כזה
   *[no] קלף שמשכתם עכשיו, אם הוא מתאים
  }
rulebook-any-card = { $follows ->
    [yes] קלף כזה, אם יש לו
   *[no] קלף מתאים כלשהו, אם יש לכם
  }
rulebook-drawn-forced = { $follows ->
    [yes] אם הוא יכול להניח { $cards }, הוא חייב להניח.
   *[no] אם אתם יכולים להניח { $cards }, אתם חייבים להניח.
  }

## A card

rulebook-only-answers = אפשר להניח אותו רק כדי לענות על קנס של { $cards }.
rulebook-only-as-answer = אפשר להניח אותו רק כדי לענות על קנס.
rulebook-never-laid = אי אפשר להניח אותו אף פעם.
rulebook-goes-on-anything = אפשר להניח אותו על כל קלף.
rulebook-goes-on-nothing = אי אפשר להניח אותו על שום קלף, אלא כשמותר להניח כל קלף.
rulebook-goes-on = אפשר להניח אותו על { $cards }.
rulebook-goes-on-either = אפשר להניח אותו על { $first }, או על { $second }.
rulebook-same-card = קלף שזהה לו { $ways }
rulebook-legal-if = אפשר להניח אותו אם { $condition }.
rulebook-but-not-when = { $rule } אי אפשר להניח אותו כש־{ $condition }.
rulebook-unless-holding = { $answers ->
    [yes] חוץ מאשר כתשובה לקנס, אסור להניח אותו כשיש לכם ביד { $cards }.
   *[no] אסור להניח אותו כשיש לכם ביד { $cards }.
  }
rulebook-not-last = אי אפשר להניח אותו כקלף אחרון.
rulebook-leaves-game = אחרי שמניחים אותו הוא יוצא מהמשחק.
rulebook-not-top = הוא לא נחשב לקלף הפעיל.
rulebook-names = בחרו לו { $attribute }.
rulebook-takes-on = { $releases ->
    [yes] הוא מקבל { $attribute } מהקלף הפעיל. אם אין ממי לקבל, או אם מותר להניח כל קלף, אתם בוחרים.
   *[no] הוא מקבל { $attribute } מהקלף הפעיל. אם אין ממי לקבל, אתם בוחרים.
  }
rulebook-trigger = בכל פעם שאתם מניחים { $cards }: { $effects }
rulebook-trigger-muted = זה לא חל על קלף שמונח אחרי קלף אחר בלי שהפעולה שלו מתבצעת.

## What a card does. Each is a clause, of which the first two make a sentence.

rulebook-plainly = { $clause }.
rulebook-provided = { $about ->
    [card] אם { $condition }, { $clause }.
    [table] אם הנחתם אותו כש־{ $condition }, { $clause }.
   *[both] אם בזמן שאתם מניחים אותו { $condition }, אז { $clause }.
  }
rulebook-and-also = { $first }, וגם { $second }
rulebook-answers = { $anyway ->
    [yes] אפשר לענות בו על קנס של { $cards }, גם אם הוא לא מתאים
   *[no] אפשר לענות בו על קנס של { $cards }
  }
rulebook-penalty = { $adds ->
    [yes] על השחקן הבא מוטל קנס של { $cards }, נוסף על כל קנס שמי שהניח את הקלף עונה עליו או הטיל זה עתה
   *[no] על השחקן הבא מוטל קנס של { $cards }
  }
rulebook-no-cards = אפס קלפים
rulebook-effect-draw = { $who ->
    [next] השחקן הבא מושך { $cards }
    [previous] השחקן הקודם מושך { $cards }
    [others] כל אחד מהשחקנים האחרים מושך { $cards }
   *[self] מי שהניח אותו מושך { $cards }
  }
rulebook-idle-reverse = { $players ->
    [1] כיוון המשחק מתהפך, אבל במשחק של שחקן אחד זה לא משנה דבר
   *[other] כיוון המשחק מתהפך, אבל במשחק של { $players } שחקנים זה לא משנה דבר
  }
rulebook-action-skip = השחקן הבא מפסיד את התור
rulebook-action-reverse = כיוון המשחק מתהפך
rulebook-action-extra_turn = מי שהניח אותו מקבל תור נוסף
rulebook-action-flip_order = סדר עולה הופך ליורד, וסדר יורד הופך לעולה
rulebook-action-ascending = מעכשיו הסדר עולה
rulebook-action-descending = מעכשיו הסדר יורד
rulebook-action-release = מותר להניח כל קלף, עד שיש קלף פעיל חדש
rulebook-action-burn = כל הערימה יוצאת מהמשחק, כולל הקלף הזה
rulebook-action-burn_beneath = כל הערימה שמתחת לקלף הזה יוצאת מהמשחק
rulebook-action-pass_hands = כל שחקן מעביר את היד שלו לשחקן הבא
rulebook-action-pass_hands_either_way = כל שחקן מעביר את היד שלו לשחקן שלידו, בכיוון שבחר מי שהניח את הקלף
rulebook-action-swap_hands = מי שהניח אותו מחליף את כל הקלפים שלו בקלפים של שחקן לבחירתו
rulebook-skips = מדלגים על { $count } התורות הבאים
rulebook-release-but = מותר להניח כל קלף חוץ מ־{ $cards }, עד שיש קלף פעיל חדש
rulebook-draws-and-skips = השחקן הבא מושך { $cards } ומפסיד את התור
rulebook-you-add = על השחקן הבא מוטל קנס של { $cards }, נוסף על הקנס שכבר הצטבר
rulebook-you-draw = משכו { $cards }
rulebook-you-extra_turn = שחקו תור נוסף
rulebook-you-pass_hands_either_way = בחרו ימין או שמאל: כל שחקן מעביר את היד שלו לשחקן שבצד הזה
rulebook-you-swap_hands = החליפו את כל הקלפים שלכם בקלפים של שחקן לבחירתכם
rulebook-then-self = { $optional ->
    [yes] מותר לכם להניח אחריו { $cards }
   *[no] עליכם להניח אחריו, אם יש לכם, { $cards }
  }
rulebook-then-next = { $optional ->
    [yes] השחקן הבא רשאי להניח בתורו { $cards }
   *[no] השחקן הבא חייב להניח בתורו { $cards }
  }

## The cards that follow a card

rulebook-keep-to-way = שאר הקלפים ממשיכים באותה דרך כמו הראשון.
rulebook-further = { $count ->
    [all] אחריו חייבים להניח כל קלף נוסף כזה שביד, בתנאי ש־{ $condition }.
   *[other] { $run }, כל אחד בתנאי ש־{ $condition }.
  }
rulebook-run = { $count ->
    [any] אפשר להמשיך בעוד קלפים כאלה, בזה אחר זה
    [all] אחריו חייבים להניח את כל שאר הקלפים האלה שביד, בזה אחר זה
   *[other] אפשר להמשיך בעוד קלפים כאלה, בזה אחר זה, עד { $count } בסך הכול
  }
rulebook-lowest-first = מבין הקלפים שאפשר להניח, מניחים קודם את הנמוך ביותר לפי { $attribute }.
rulebook-follower-acts = { $acts ->
    [each] הפעולה של אותו קלף מתבצעת, אבל לא מניחים אחריו עוד קלפים.
    [yes] הפעולה של אותו קלף מתבצעת כרגיל.
   *[no] הפעולה של אותו קלף לא מתבצעת.
  }
rulebook-run-acts = { $acts ->
    [each] הפעולה של כל אחד מהם מתבצעת, אבל אף אחד מהם לא מביא להנחת קלפים נוספים.
    [yes] רק הפעולה של האחרון שבהם מתבצעת.
   *[no] הפעולות שלהם לא מתבצעות.
  }
rulebook-more-follow = אחרי אותו קלף אפשר להמשיך להניח, לפי ההסבר שלו.
rulebook-no-more-follow = אחר כך לא ממשיכים להניח.
rulebook-else-draw = { $who ->
    [next] אם לא הניח, הוא מושך כרגיל.
   *[self] אם לא הנחתם, משכו כרגיל.
  }
rulebook-else-usual-turn = מי שלא מניח קלף כזה משחק תור רגיל.
rulebook-else-loses-turn = מי שלא מניח קלף כזה מפסיד את התור.

## The end

rulebook-refills = אם בסוף התור לא נשארו לכם קלפים, משכו יד חדשה: { $hands }. כשגם היד האחרונה נגמרת, סיימתם.
rulebook-and-then = { $first }, ובפעם הבאה { $second }
rulebook-goes-out = { $tops_up ->
    [yes] אם בסוף התור לא נשארו לכם קלפים, וכבר לא משלימים את היד, סיימתם.
   *[no] אם בסוף התור לא נשארו לכם קלפים, סיימתם.
  }
rulebook-winner = { $goes_on ->
    [yes] הראשון שמסיים מנצח. האחרים ממשיכים לשחק עד שנשאר שחקן אחד.
   *[no] הראשון שמסיים מנצח, והמשחק נגמר.
  }
rulebook-turn-limit = משחק שעדיין נמשך אחרי { $turns } נחשב למשחק שלא הסתיים.
