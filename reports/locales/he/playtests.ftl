playtests-no-log = אחרי שם המשחק כתבו את יומן המשחקים האמיתיים, למשל: fairdeck playtests { $game } playtests.csv. הפקודה "fairdeck print" כותבת יומן ריק.
playtests-two-logs = תנו יומן אחד: או אחרי שם המשחק, או עם --playtests.
playtests-none-of-count = אין בו משחק עם מספר השחקנים הזה. השמיטו את --players.
playtests-never-ends = אף משחק של בוטים לפי החוקים האלה לא מסתיים, ולכן אין למה להשוות משחק אמיתי. בדקו את המהדורה שבשורה, או הריצו עליה "fairdeck check".

playtests-title = { $game }: אנשים מול בוטים
playtests-subtitle = { $real }, { $each } משחקי בוטים לכל שולחן
playtests-differ = יש הבדל בין האנשים לבוטים: { $topics }.
playtests-suspicious = עוד אין הבדל ודאי, אבל יש חשד להבדל בין האנשים לבוטים בנושא הזה: { $topic }.
playtests-agree = יש התאמה בין האנשים לבוטים: { $topics }.
playtests-still-open = מהיומן עוד אי אפשר לדעת על { $topics }.
playtests-cannot-say = { $few ->
    [yes] לא נראה הבדל בין האנשים לבוטים, אבל יש מעט מדי משחקים כדי לקבוע שיש התאמה.
   *[no] לא נראה הבדל בין האנשים לבוטים, אבל אין ביומן מספיק כדי לקבוע שיש התאמה.
  }
playtests-question = { $question ->
    [minutes] משך המשחק
    [table] השפעת המהדורה או מספר השחקנים על האורך
    [turns] מספר התורות
    [spread] הפערים באורך בין משחק למשחק
    [seat] המושבים המנצחים
   *[children] הניצחונות של הילדים
  }

playtests-pace-heading = הקצב
playtests-pace = הקצב של האנשים הוא { $pace }, לפי { $real } מתוך { $log }.
playtests-stopped = { $count ->
    [1] משחק אחד הופסק, והוא נחשב כמשחק שנמשך לפחות הזמן הזה.
   *[other] { $count } משחקים הופסקו, וכל אחד נחשב כמשחק שנמשך לפחות הזמן הזה.
  }
playtests-children = היומן לא מראה שלילדים יש קצב משלהם, ולכן זה ממוצע על כל הגילאים. אם הם איטיים יותר, שולחן של מבוגרים מהיר מזה.
playtests-narrowing = { $count ->
    [1] עם עוד משחק אחד כזה
   *[other] עם עוד כ־{ $count } משחקים כאלה
  } הקצב יהיה ידוע בדיוק של { $within }.{ $counted ->
    [yes] {""}
   *[no] {" "}אם תספרו את התורות, יספיקו פחות.
  }
playtests-use-it = הפקודה הזאת מפיקה את דוח האיזון עם דקות לפי היומן. כדי שזה יישמר, הגדירו pace.playtests בקובץ המשחק.
playtests-name-the-edition = לפני שתשתמשו ביומן הזה בדוח, ציינו את המהדורה בכל שורה. בפקודות אחרות, שורה בלי מהדורה נחשבת כמשחק לפי קובץ המשחק בלי השינויים האלה.

playtests-checks = האם יש התאמה בין האנשים לבוטים?
playtests-topic = { $question ->
    [minutes] האורך בדקות
    [table] האורך של { $edition } עם { $players }
    [turns] מספר התורות
    [spread] הפערים בין משחק למשחק
    [seat] ניצחונות ממושב { $seat }
   *[children] ילדים מול בוגרים
  }
playtests-headline = { $verdict ->
    [differs] { $topic }: יש הבדל בין האנשים לבוטים.
    [agrees] { $topic }: יש התאמה בין האנשים לבוטים.
    [suspicious] { $topic }: יש חשד להבדל, אבל הוא עוד לא ודאי.
    [too_few] { $topic }: מעט מדי משחקים כדי לדעת.
   *[needs_turns] { $topic }: אי אפשר לדעת לפי הדקות בלבד.
  }
playtests-verdict = { $verdict ->
    [differs] יש הבדל
    [agrees] יש התאמה
    [too_few] מעט מדי משחקים
   *[needs_turns] צריך לספור תורות
  }
playtests-seen-minutes = הממוצע של האנשים היה { $observed } ({ $games }). בקצב של התורות שנספרו, הממוצע של בוטים היה { $expected }, או { $usual } לפי המזל.
playtests-seen-uncounted = הממוצע של האנשים היה { $observed } ({ $games }).
playtests-any-pace = בכל קצב שבין { $least } ל־{ $most } שניות לתור, הממוצע של בוטים היה { $usual }.
playtests-seen-table = הממוצע של האנשים היה { $observed } ({ $games }). בקצב של שאר המשחקים ביומן, הממוצע של בוטים היה { $expected }, או { $usual } לפי המזל.
playtests-seen-turns = הממוצע של האנשים היה { $observed } ({ $games }). הממוצע של בוטים היה { $expected }, או { $usual } לפי המזל.
playtests-seen-spread = { $counted ->
    [yes] לפי התורות
   *[no] לפי הדקות
  }, משחק אמיתי היה ארוך או קצר מהרגיל ב־{ $observed } בממוצע. אצל בוטים זה { $expected }, או { $usual } לפי המזל.
playtests-played-on = כאן משחק שהופסק נספר לפי האורך שאליו כנראה היה מגיע.
playtests-seen-seat = מושב { $seat } ניצח ב־{ $wins } מתוך { $games } ({ $observed }). אצל בוטים הוא מנצח ב־{ $expected }.
playtests-seen-children = בשולחנות של ילדים ובוגרים, ילד ניצח ב־{ $wins } מתוך { $games } ({ $observed }). הבוטים שמייצגים אותם מנצחים ב־{ $expected }.
playtests-luck-gives = ביומן בגודל כזה, המזל לבדו נותן { $usual }.
playtests-by-luck = { $rare ->
    [yes] המזל לבדו מגיע עד כדי כך בפחות מ־{ $chance } מהיומנים מסוג זה.
   *[no] המזל לבדו מגיע עד כדי כך ב־{ $chance } מהיומנים מסוג זה.
  }
playtests-many-questions = זה עוד לא נדיר מספיק כדי לסמוך על זה, כי יומן יכול להיות חריג בהרבה דרכים.
playtests-gap = אם יש פער, הוא { $gap } לכל היותר.
playtests-to-differ = { $count ->
    [1] אם הפער הזה אמיתי, עוד משחק אחד כזה יכול להראות את זה.
   *[other] אם הפער הזה אמיתי, עוד כ־{ $count } משחקים כאלה יראו את זה.
  }
playtests-to-agree = { $count ->
    [1] אם האנשים משחקים כמו הבוטים, עוד משחק אחד כזה יכול להראות את זה.
   *[other] אם האנשים משחקים כמו הבוטים, עוד כ־{ $count } משחקים כאלה יראו את זה.
  }
playtests-needs-turns = על השעון, שחקנים איטיים ומשחק ארוך נראים אותו דבר. ספרו את התורות בכמה משחקים.
playtests-why = { $question ->
    [minutes] { $counted ->
        [yes] בדקו ששיחקו בשולחן לפי החוקים האלה. אם כן, הדקות שבדוח מוטלות בספק.
       *[no] בדקו שהיומן כתוב בדקות, ושהוא של החוקים האלה.
      }
    [table] או שהאנשים שיחקו שם בקצב אחר, או שהמשחקים שם לא מתנהלים כמו אצל הבוטים. בדקו את המהדורה בכל שורה, וספרו תורות בכמה משחקים.
    [turns] בדקו ששיחקו בשולחן לפי החוקים האלה, ושנספר כל תור של כל שחקן. אם כן, בעניין האורך סמכו על השולחן יותר מאשר על הבוטים.
    [spread] בדקו שאין טעות הקלדה באחת השורות, ושכל משחק שוחק במהדורה שרשומה לו ביומן.
    [seat] בדקו שהמושבים ביומן נספרים מהשחקן שהתחיל. אם אותו אדם ישב שם תמיד, החליפו מקומות בין המשחקים.
   *[children] בדקו שהגילים רשומים לפי סדר המושבים. אם כן, נסו בוט אחר לילדים או לבוגרים.
  }
playtests-unasked = היומן היה עונה על יותר שאלות אילו היו בו: { $missing }.
playtests-missing = { $question ->
    [turns] מספר התורות בחלק מהמשחקים
    [seat] המושב המנצח
   *[children] הגילים והמנצח בשולחנות שיש בהם גם ילדים וגם בוגרים
  }
playtests-every-check = כל הבדיקות
playtests-checks-caption = הטווח שליד הנתון של הבוטים מראה לאן המזל יכול להביא יומן בגודל כזה. הטווחים רחבים מספיק כך שיומן של החוקים האלה חורג מאחד מהם בכ־{ $risk } מהמקרים או פחות.

playtests-fits = אילו בוטים משחקים הכי דומה לאנשים האלה?
playtests-no-turns = בשביל זה צריך משחקים שהתורות בהם נספרו. ספרו תור בכל פעם ששחקן מניח, מושך או לוקח קנס, ואל תספרו שחקן שדילגו עליו.
playtests-seated-bots = הבוטים שמייצגים את השחקנים שלכם
playtests-best-fit = { $alone ->
    [yes] לפי התורות, המתאימים ביותר הם { $best }, והאחרים נפסלים.
   *[no] לפי התורות, המתאימים ביותר הם { $best }, אבל המשחקים האלה לא מבדילים בינם לבין { $rivals }.
  }
playtests-none-fit = אין בוטים שמשחקים משחקים באורך כזה; הקרובים ביותר הם { $best }. ייתכן שבשולחן שיחקו לפי חוקים אחרים.
playtests-fit = { $best ->
    [yes] הקרובים ביותר
   *[no] { $out ->
        [yes] נפסלים
       *[no] אפשריים
      }
  }
playtests-fits-caption = בוטים נפסלים כשהמשחקים האמיתיים סבירים לפחות פי { $times } עם הבוטים הקרובים ביותר.

playtests-games = כל משחק אמיתי
playtests-age-rule = שחקן עד גיל { $age } מיוצג בבוט "{ $child }". שחקן מבוגר יותר, או שגילו לא ידוע, מיוצג בבוט "{ $older }". כדי לשנות את זה, הגדירו pace.child_until, pace.child_bot ו־pace.older_bot.
playtests-bots-given = בכל שולחן משחקים { $bots }, בלי קשר לגילים.
playtests-default-edition = שורה שלא מצוינת בה מהדורה נחשבת כמשחק של { $edition }.
playtests-chart = { $turns ->
    [yes] תורות: { $edition }, { $players }
   *[no] דקות: { $edition }, { $players }
  }
playtests-chart-spoken = בין משחקי הבוטים, המשחקים האמיתיים נמצאים ב: { $lengths }.
playtests-dots-finished = משחק אמיתי
playtests-dots-stopped = הופסק באמצע
playtests-charts-note = העמודות של הדקות מחושבות בקצב הסביר ביותר, שהותאם למשחקים האלה עצמם.
playtests-more-tables = מוצגים רק השולחנות שבהם שיחקו הכי הרבה משחקים.
playtests-stopped-after = הופסק אחרי { $minutes }
playtests-at-least = לפחות { $share }
playtests-games-caption = "רוב משחקי הבוטים" הם { $most } האמצעיים, בקצב הסביר ביותר. "ארוך יותר מ" הוא חלקם של משחקי הבוטים שהיו קצרים יותר: לפי תורות, אם הם נספרו.
playtests-tables = משחקי הבוטים בכל שולחן
playtests-column = { $column ->
    [row] שורה
    [date] תאריך
    [edition] מהדורה
    [players] שחקנים
    [bots] בוטים
    [minutes] נמשך
    [usual] רוב משחקי הבוטים
    [turns] תורות
    [shorter] ארוך יותר מ
    [winner] מושב מנצח
    [ages] גילאים
    [notes] הערות
    [question] שאלה
    [games] משחקים אמיתיים
    [people] אנשים
    [real_turns] הממוצע של האנשים
    [simulated] הנתון של הבוטים
   *[verdict] מסקנה
  }
