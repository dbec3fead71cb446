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
rulebook-need-not-lay = { $instead ->
    [draw] מותר למשוך במקום להניח.
    [pick_up] מותר לאסוף את הערימה במקום להניח.
   *[pass] מותר לוותר על התור במקום להניח.
  }
rulebook-must-lay-some = { $instead ->
    [draw] אם אתם יכולים להניח { $cards }, אתם חייבים להניח קלף כלשהו. אם לא, מותר למשוך במקום להניח.
    [pick_up] אם אתם יכולים להניח { $cards }, אתם חייבים להניח קלף כלשהו. אם לא, מותר לאסוף את הערימה במקום להניח.
   *[pass] אם אתם יכולים להניח { $cards }, אתם חייבים להניח קלף כלשהו. אם לא, מותר לוותר על התור.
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
    [laid] אם אחרי ההנחה { $condition }, אז { $clause }.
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
rulebook-deal-all = ערבבו את { $cards } הקלפים וחלקו את כולם, אחד אחד. ייתכן שלחלק מהשחקנים יהיה קלף אחד יותר.
rulebook-deal-hands = ערבבו את { $cards } הקלפים וחלקו לכל מושב את המספר שלו, בכיוון השעון ממושב 1: { $hands }. שאר הקלפים, כשפניהם למטה, הם הקופה.
rulebook-first = { $rule ->
    [random] הגרילו מי מתחיל. משחקים בכיוון השעון.
   *[youngest] השחקן הצעיר ביותר מתחיל. משחקים בכיוון השעון.
  }
rulebook-holder-starts = { $more ->
    [yes] מתחיל מי שמחזיק { $first }. אם אין כזה, עוברים לפי הסדר על { $others }, ואם גם אותם אין, מושב 1 מתחיל. אם שניים מחזיקים את הקלף, מתחיל המושב המוקדם יותר. משחקים בכיוון השעון.
   *[no] מתחיל מי שמחזיק { $first }: המושב המוקדם יותר אם יש שניים, ומושב 1 אם אין אף אחד. משחקים בכיוון השעון.
  }
rulebook-and-so-on = { $first } וכן הלאה
rulebook-youngest-bot = את הצעיר ביותר מייצג הבוט שטועה הכי הרבה. כשכל הבוטים זהים, זה מושב 1.
rulebook-no-opening = לא הופכים קלף פתיחה.
rulebook-most-draws = { $count ->
    [1] מושכים רק פעם אחת, גם אם שום קלף לא מתאים.
    [2] מושכים פעמיים לכל היותר, גם אם שום קלף לא מתאים.
   *[other] מושכים { $count } פעמים לכל היותר, גם אם שום קלף לא מתאים.
  }
rulebook-draw-when = { $quits ->
    [yes] אפשר למשוך רק אם { $condition }. אחרת עליכם להניח קלף או לפרוש.
   *[no] אפשר למשוך רק אם { $condition }. אחרת הניחו קלף אם אתם יכולים, ואם לא, התור עובר.
  }
rulebook-may-quit = במקום תור רגיל תמיד מותר לפרוש: הקלפים נשארים אצלכם, ואין לכם עוד תורות בסיבוב הזה.
rulebook-hand-stops = כל עוד יש לכם ביד { $cards } או יותר, אתם לא מושכים.
rulebook-jump-in = מיד אחרי ששחקן אחר מניח קלף פעיל חדש, אם זה לא הקלף האחרון שלו, מותר לכם להתפרץ שלא בתורכם ולהניח { $cards }. הפעולה של הקלף הקודם לא מתבצעת. ההתפרצות היא התור שלכם, והמשחק ממשיך מכם.
rulebook-jump-noticed = לפי ההנחה, שחקנים שמים לב ל־{ $chance } מההזדמנויות.
rulebook-empty-pile = { $ends ->
    [yes] לא יוצרים קופה חדשה. הסיבוב נגמר בסוף התור שבו הקופה נגמרת.
   *[no] לא יוצרים קופה חדשה. כשהיא נגמרת, ממשיכים בלי למשוך. הסיבוב נגמר אם עובר סבב שלם של תורות בלי שמונח קלף ובלי שמישהו יוצא.
  }
rulebook-pile-stays-empty = לא יוצרים קופה חדשה.
rulebook-others-go-out = אם נפרדתם מהקלף האחרון שלכם בתור של שחקן אחר, זה נחשב כאילו נגמרו לכם הקלפים בסוף אותו תור.
rulebook-no-gifts = לא נותנים ולא לוקחים קלפים אם הנחתם עכשיו את הקלף האחרון שלכם.
rulebook-names-from = { $next ->
    [yes] השחקן הבא בוחר לו { $attribute }, מתוך { $values }.
   *[no] בחרו לו { $attribute }, מתוך { $values }.
  }
rulebook-next-names = השחקן הבא בוחר לו { $attribute }.
rulebook-blocks = { $any ->
    [yes] מותר לזרוק אותו שלא בתורכם כדי לחסום קלף פעולה ששחקן אחר הניח עכשיו. הפעולה לא מתבצעת, והקלף שלכם לא מחליף את הקלף הפעיל.
   *[no] מותר לזרוק אותו שלא בתורכם כדי לחסום { $cards } ששחקן אחר הניח עכשיו. הפעולה לא מתבצעת, והקלף שלכם לא מחליף את הקלף הפעיל.
  }
rulebook-only-blocks = אי אפשר להניח אותו בתור רגיל.
rulebook-bluff = מי שמניח אותו כשיש לו ביד { $cards } מבלף. מי שהקנס מוטל עליו רשאי לערער, אלא אם הקלף היה תשובה לקנס או קלף אחרון. אם בילפתם, אתם מושכים את הקנס והוא משחק תור רגיל. אם לא, הוא מושך את הקנס ועוד { $extra }.
rulebook-points = הערך שלו אם הוא נשאר ביד: { $points }.
rulebook-points-by = נקודות לפי { $attribute }
rulebook-who = { $who ->
    [next] השחקן הבא
    [previous] השחקן הקודם
    [left] השחקן שמשמאלכם
    [right] השחקן שמימינכם
    [others] כל אחד מהשחקנים האחרים
    [everyone] כל אחד מהשחקנים
    [chosen] שחקן לבחירתכם
    [chosen_before] השחקן שבחרתם
    [leader] מי שיש לו הכי מעט קלפים
    [furthest_behind] מי שיש לו הכי הרבה קלפים
    [attacker] מי שהטיל את הקנס שעליו הקלף עונה
   *[self] אתם
  }
rulebook-with-refills = { $name }, כולל הידיים שעוד יקבל
rulebook-ties = { $ties ->
    [nobody] { $name } (גם אם אלה אתם. בתיקו, אף אחד)
    [all] { $name } (גם אם אלה אתם. בתיקו, כל אחד מהם)
    [chosen] { $name } (גם אם אלה אתם. בתיקו, לבחירתכם)
   *[nearest] { $name } (גם אם אלה אתם. בתיקו, הראשון מהם אחריכם)
  }
rulebook-to = { $to ->
    [self] לכם
    [next] לשחקן שאחריו
    [previous] לשחקן שלפניו
    [left] לשחקן שמשמאלו
    [right] לשחקן שמימינו
   *[named] אל { $name }
  }
rulebook-someone-draws = { $name } מושך { $cards }
rulebook-until = { $clause }, שוב ושוב עד שיוצא { $cards }
rulebook-penalty-until = { $clause }, שמושכים שוב ושוב עד שיוצא { $cards }
rulebook-at-most = { $clause }, עד { $amount } בסך הכול
rulebook-lost-turns = { $count ->
    [1] הפסד תור אחד
   *[other] הפסד { $count } תורות
  }
rulebook-some = { $how ->
    [all] { $you ->
        [yes] כל קלף שבידכם
       *[no] כל קלף שבידו
      }
    [blind] { $cards } באקראי
   *[chosen] { $you ->
        [yes] { $cards } לבחירתכם
       *[no] { $cards } לבחירתו
      }
  }
rulebook-sheds-give = { $you ->
    [yes] העבירו { $cards } { $to }
   *[no] { $name } מעביר { $cards } { $to }
  }
rulebook-sheds-discard = { $you ->
    [yes] שימו { $cards } מתחת לקלף העליון
   *[no] { $name } שם { $cards } מתחת לקלף העליון
  }
rulebook-sheds-lay = { $you ->
    [yes] הניחו מיד { $cards }, בלי לבצע פעולה
   *[no] { $name } מניח מיד { $cards }, בלי לבצע פעולה
  }
rulebook-only-if = { $each ->
    [yes] { $clause }, אם { $condition }
   *[no] { $clause }, בתנאי ש־{ $condition }
  }
rulebook-aimed-skip = { $you ->
    [yes] אתם מפסידים את התור הבא שלכם
   *[no] { $name } מפסיד את התור הבא שלו
  }
rulebook-aimed-goes_next = { $you ->
    [yes] אתם נחשבים לשחקן הבא
   *[no] התור עובר אל { $name }: הוא נחשב לשחקן הבא, והמשחק ממשיך ממנו
  }
rulebook-aimed-swap_hands = { $you ->
    [yes] הקלפים שלכם נשארים אצלכם
   *[no] החליפו את כל הקלפים שלכם עם { $name }
  }
rulebook-action-goes_next = התור עובר לשחקן מסוים
rulebook-action-shuffle_hands = מערבבים יחד את הקלפים של כל השחקנים, ומחלקים אותם אחד אחד החל בשחקן הבא
rulebook-action-copy = הוא מבצע את הפעולות של הקלף האחרון שהונח ואינו קלף מעתיק
rulebook-then-all = { $optional ->
    [yes] { $everyone ->
        [yes] כל שחקן, עד אליכם וגם אתם, רשאי להניח בתורו { $cards }
       *[no] עד שהתור חוזר אליכם, כל שחקן רשאי להניח בתורו { $cards }
      }
   *[no] { $everyone ->
        [yes] כל שחקן, עד אליכם וגם אתם, חייב להניח בתורו { $cards }
       *[no] עד שהתור חוזר אליכם, כל שחקן חייב להניח בתורו { $cards }
      }
  }
rulebook-penalty-of-turns = בקנס של הפסד תורות לא מושכים: התור הזה הוא הראשון שאתם מפסידים. תורות וקלפים לא מצטברים יחד: הקנס המאוחר מחליף את הקודם.
rulebook-round-winner = { $goes_on ->
    [yes] הראשון שמסיים מנצח בסיבוב. האחרים ממשיכים לשחק עד שנשאר שחקן אחד.
   *[no] הראשון שמסיים מנצח בסיבוב, והסיבוב נגמר מיד.
  }
rulebook-all-quit = הסיבוב נגמר גם כשלא נשאר מי שישחק. שחקן שנשאר לבדו משחק תור אחרי תור.
rulebook-fewest-wins = { $points ->
    [yes] אם סיבוב נגמר בלי שמישהו סיים את הקלפים, מנצח בו מי שיש לו ביד הכי מעט נקודות. בתיקו עורכים הגרלה.
   *[no] אם סיבוב נגמר בלי שמישהו סיים את הקלפים, מנצח בו מי שיש לו הכי מעט קלפים. בתיקו עורכים הגרלה.
  }
rulebook-last-penalty = אם קנס של קלפים ממתין כשהסיבוב נגמר, השחקן הבא מושך אותו קודם, בלי אפשרות לענות.
rulebook-scoring = { $to_winner ->
    [yes] בסוף כל סיבוב, המנצח בו מקבל את הנקודות של הקלפים שנשארו אצל כל האחרים.
   *[no] בסוף כל סיבוב, הוסיפו לסכום שלכם את הנקודות של הקלפים שנשארו לכם ביד.
  }
rulebook-one-point-each = כל קלף שווה נקודה אחת.
rulebook-faces-once = קלפים זהים באותה יד נספרים רק פעם אחת.
rulebook-knocked-out-scores = יד של שחקן שהודח נספרת כפי שהייתה ברגע ההדחה.
rulebook-take-off = אם סיימתם את הקלפים, הורידו { $points } מהסכום שלכם, אם יש בו מספיק.
rulebook-take-off-else = אם אין, הורידו { $points } באותו תנאי.
rulebook-next-round = { $rule ->
    [next_seat] אחר כך ערבבו את כל הקלפים וחלקו מחדש. מתחיל מי שיושב משמאל לזה שהתחיל בסיבוב הקודם.
    [winner] אחר כך ערבבו את כל הקלפים וחלקו מחדש. מתחיל המנצח בסיבוב הקודם.
    [loser] אחר כך ערבבו את כל הקלפים וחלקו מחדש. מתחיל המפסיד בסיבוב הקודם: הראשון שהודח, ואם אין כזה, מי שנשארו לו הכי הרבה נקודות.
    [last_left] אחר כך ערבבו את כל הקלפים וחלקו מחדש. מתחיל מי שסיים אחרון.
    [most_held] אחר כך ערבבו את כל הקלפים וחלקו מחדש. מתחיל המפסיד בסיבוב הקודם: מי שנשארו לו ביד הכי הרבה נקודות.
    [last_to_lay] אחר כך ערבבו את כל הקלפים וחלקו מחדש. מתחיל מי שהניח את הקלף האחרון. אם איש לא הניח, אותו שחקן מתחיל שוב.
   *[same_rule] אחר כך ערבבו את כל הקלפים, והתחילו את הסיבוב הבא בדיוק כמו את הראשון.
  }
rulebook-match-ends = { $by ->
    [target] המשחק נגמר אחרי סיבוב שבו סכום כלשהו מגיע ל־{ $target }.
    [rounds] המשחק נגמר אחרי { $rounds }.
   *[both] המשחק נגמר אחרי סיבוב שבו סכום כלשהו מגיע ל־{ $target }, או לכל המאוחר אחרי { $rounds }.
  }
rulebook-match-winner = { $highest ->
    [yes] הסכום הגבוה ביותר מנצח. בתיקו עורכים הגרלה.
   *[no] הסכום הנמוך ביותר מנצח. בתיקו עורכים הגרלה.
  }
rulebook-round-limit = אם סיבוב אחד עדיין נמשך אחרי { $turns }, המשחק נחשב למשחק שלא הסתיים.
rulebook-knock-out = ברגע שיש לכם { $cards } ביד, אתם מודחים: מפסיקים למשוך ומניחים את היד מתחת לערימה. השחקן האחרון שנשאר לא מודח, והוא מנצח בסיבוב אם איש לא סיים את הקלפים.
rulebook-other-points = אבל { $faces }: { $points }.
rulebook-another-skip = גם השחקן שאחריו מפסיד את התור
rulebook-picks-up = { $follows ->
    [yes] מי שלא מניח קלף כזה אוסף את כל הערימה, והתור עובר.
   *[no] אם לא הנחתם, אספו את כל הערימה אל היד, והתור עובר.
  }
rulebook-action-pick_up = שחקן מסוים אוסף את כל הערימה
rulebook-aimed-pick_up = { $you ->
    [yes] אספו את כל הערימה
   *[no] { $name } אוסף את כל הערימה
  }
rulebook-after-laying = { $always ->
    [yes] בכל פעם שסיימתם להניח בתור:
   *[no] כשסיימתם להניח בתור, בדקו את הקלף האחרון. אם { $condition }:
  }
rulebook-as-last = אם הוא הקלף האחרון שהנחתם בתור: { $effects }

## Plays and tricks

rulebook-lay-play = בתורכם, הניחו על הערימה אחד מהמהלכים שבהמשך, את כל הקלפים שלו בבת אחת.
rulebook-play = { $name }: { $cards }.
rulebook-play-size = { $span ->
    [open] { $least ->
        [1] קלף אחד או יותר
       *[other] { $least } קלפים או יותר
      }
    [range] { $least } עד { $cards }
   *[exact] { $cards }
  }
rulebook-play-same = { $cards }, זהים ב־{ $attribute }
rulebook-play-run = { $each ->
    [1] { $cards }, עוקבים לפי { $attribute }, בלי כפילויות
   *[other] { $cards }, עוקבים לפי { $attribute }, { $each } קלפים מכל { $attribute }
  }
rulebook-play-cards = { $single ->
    [yes] הוא צריך להיות { $cards }.
   *[no] כל אחד מהם צריך להיות { $cards }.
  }
rulebook-play-beats = { $always ->
    [yes] אפשר להניח את המהלך הזה גם על כל מהלך מסוג { $plays }, בלי קשר למספר הקלפים ולקלף הפעיל.
   *[no] אפשר להניח את המהלך הזה גם על כל מהלך מסוג { $plays }, בלי קשר למספר הקלפים, אם הקלף הגבוה שבו מקיים את זה: { $condition }.
  }
rulebook-play-acts = כשמניחים את המהלך הזה: { $effects }
rulebook-follow-with = { $way ->
    [any_play] על המהלך האחרון אפשר להניח כל מהלך שהקלף הגבוה שבו מתאים.
    [same_size_or_larger] { $kinds ->
        [yes] על המהלך האחרון אפשר להניח רק מהלך מאותו סוג, עם אותו מספר קלפים לפחות, שהקלף הגבוה שבו מתאים.
       *[no] על המהלך האחרון אפשר להניח רק מהלך עם אותו מספר קלפים לפחות, שהקלף הגבוה שבו מתאים.
      }
   *[same_size] { $kinds ->
        [yes] על המהלך האחרון אפשר להניח רק מהלך מאותו סוג ועם אותו מספר קלפים, שהקלף הגבוה שבו מתאים.
       *[no] על המהלך האחרון אפשר להניח רק מהלך עם אותו מספר קלפים, שהקלף הגבוה שבו מתאים.
      }
  } את הקלף הזה מניחים אחרון, ורק ההסבר שלו קובע.
rulebook-play-order = בתוך מהלך אחד, הקלף הגבוה נקבע לפי המאפיינים האלה, לפי הסדר: { $attributes }.
rulebook-run-order = ברצף, זה הגבוה מבין הקלפים שבסוף הרצף.
rulebook-plays-overlap = קלפים שמתאימים לכמה מהמהלכים האלה נחשבים לאחרון מביניהם ברשימה.
rulebook-lead = כשאין קלף פעיל, אתם פותחים לקיחה, וחייבים להניח אם אתם יכולים.
rulebook-trick = תור שלא הנחתם בו הוא ויתור. כשכל שאר השחקנים שעוד במשחק ויתרו מאז ההנחה האחרונה, הלקיחה נגמרת: הערימה יוצאת מהמשחק, ומי שהניח אחרון פותח לקיחה חדשה. אם הוא כבר סיים, פותח הבא אחריו שעוד במשחק.
rulebook-pass-locks = { $locks ->
    [yes] מרגע שוויתרתם, אין לכם עוד תורות באותה לקיחה.
   *[no] גם אם ויתרתם, מותר לכם להניח בהמשך אותה לקיחה.
  }
rulebook-skip-passes = מי שמפסיד תור נחשב כמי שוויתר על המהלך הזה בלבד.

## Places

rulebook-seen-by = { $who ->
    [nobody] אסור לאף אחד להציץ בהם.
    [owner] רק הבעלים שלהם רשאי להציץ בהם.
   *[everyone] כולם רואים אותם.
  }
rulebook-place-name = "{ $place }"
rulebook-place = { $chosen ->
    [yes] לפני תחילת המשחק, כל שחקן בתורו בוחר { $cards } מהיד ומניח לפניו, בתור "{ $place }". { $seen }
   *[no] נוסף על היד, כל שחקן מקבל { $cards } ומניח לפניו, בתור "{ $place }". { $seen }
  }
rulebook-places-used = { $several ->
    [yes] אם היד שלכם ריקה בתחילת התור, שחקו מהמקום הראשון ברשימה הזאת שעוד יש בו קלפים: { $places }.
   *[no] אם היד שלכם ריקה בתחילת התור, שחקו מתוך { $places }.
  } לא עוברים למקום אחר באמצע תור. הקלפים שלפניכם נחשבים לשלכם עד שמניחים אותם.
rulebook-blind = מתוך { $place } הופכים קלף אחד באקראי, לעיני כולם. הוא נעשה היד שלכם, ואיתו משחקים את התור.
rulebook-places-count = הקלפים שלפני השחקן נספרים כחלק מהיד שלו.

## Finishing places

rulebook-by-place = בסוף כל סיבוב מקבלים נקודות לפי סדר הסיום, החל מהמקום הראשון: { $points }. שאר המקומות לא מקבלים נקודות.
rulebook-other-places = מי שלא סיימו את הקלפים מדורגים אחרי מי שסיימו, החל ממי שנשארו לו הכי מעט { $points ->
    [yes] נקודות
   *[no] קלפים
  }. { $knocks_out ->
    [yes] אחריהם באים המודחים, והראשון שהודח הוא האחרון.
   *[no] תיקו על המקום האחרון עשוי להיות מוכרע בהגרלה.
  } כל תיקו אחר מוכרע בכיוון השעון, החל מהמנצח.
rulebook-exchanged = { $highest ->
    [yes] { $cards }, מהגבוה ביותר שבידו לפי { $attribute } ומטה
   *[no] { $cards } לבחירתו
  }
rulebook-exchange = { $pair ->
    [1] אחרי כל חלוקה חדשה, מי שסיים אחרון מוסר למנצח { $given }.
    [2] אחר כך מי שסיים לפני אחרון מוסר למי שסיים שני { $given }.
   *[other] אחר כך מי שסיים במקום { $pair } מהסוף מוסר למי שסיים במקום { $pair } { $given }.
  } המקבל מחזיר לו { $cards } לבחירתו.
rulebook-unranked-highest = קלף בלי { $attribute } נחשב כאן לגבוה מכולם.
rulebook-order-lasts = הסדר לא משתנה בין לקיחה ללקיחה.
rulebook-even-muted = זה נכון גם אם הקלף הונח אחרי קלף אחר, בלי שהפעולה שלו מתבצעת.
rulebook-sure-holder = מתחיל מי שמחזיק את הקלף "{ $card }". משחקים בכיוון השעון.
