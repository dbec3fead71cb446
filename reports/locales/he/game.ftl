## Finding a file, and what it extends

game-no-file = אין קובץ בשם '{ $name }', וגם בין הקבצים שמגיעים עם fairdeck אין כזה.
game-extends-itself = יוצא שהקובץ מבוסס על עצמו. בססו אותו על משחק אחר.
game-long-chain = בשרשרת יכולים להיות { $most } קבצים לכל היותר. אחדו כמה מהם.
game-own-section = כתבו כל אחד בסעיף משלו, למשל { $heading }.
game-not-changes = כתבו טבלה של שינויים, בלי המפתחות { $keys }.
game-section-by-count = שם הסעיף צריך להיות מספר שחקנים: [with_players.2].

## Settings, variants and player counts

game-settings-not-dict = העבירו את המפתחות והערכים במילון (dict), למשל {"{"}"hand_size": 5{"}"}, ולא { $given }.
game-assignment = כתבו שם, סימן '=' וערך, בלי רווחים סביב הסימן, למשל { $example }.
game-players-not-setting = מספר השחקנים אינו הגדרה. קבעו אותו בעזרת --players.
game-variants-contradict = הווריאציות { $first } ו־{ $second } סותרות זו את זו: כל אחת קובעת ל־{ $key } ערך אחר. בחרו אחת מהן.
game-players-outside = המשחק { $game } מיועד ל־{ $min } עד { $max } שחקנים, ולא ל־{ $given }. המספר הקרוב ביותר הוא { $nearest }.
game-players-exactly = המשחק { $game } מיועד { $count ->
    [1] לשחקן אחד בלבד
   *[other] ל־{ $count } שחקנים בדיוק
  }, ולא ל־{ $given }.
game-timed-unplayable = אי אפשר לשחק את המשחק שבו נמדד הזמן.

## Cards and numbers that do not fit together. Each follows a key's name.

game-no-cards = אין במשחק קלפים. תארו קלף בסעיף [cards.NAME].
game-or-add-under = אפשר גם להוסיף אותו בסעיף { $heading }.
game-or-describe = אפשר גם לתאר אותו בסעיף { $heading }.
game-not-amount = זה מספר של קלפים. כתבו מספר שלם, ולא { $given }.
game-not-chance = זה סיכוי. כתבו מספר בין 0 ל־1, ולא { $given }.
game-not-refills = כתבו רשימה של עד { $most } גדלים של ידיים, כולם מעל 0, למשל { $example }.
game-too-many-guards = אפשר להשתמש בזה ב־{ $most } קלפים לכל היותר.
game-no-match = לא כתוב מתי מותר להניח את הקלף הזה. הוסיפו match = "..." כאן או בסעיף [turn].
game-names-and-takes-on = קלף לא יכול גם לבחור ערך למאפיין (names) וגם לקבל אותו מהקלף שמתחתיו (takes_on). השאירו אחד מהשניים.
game-must-stay-on-top = קלף שבוחר ערך, או מקבל אותו מהקלף שמתחתיו, חייב להפוך לקלף הפעיל. הורידו ממנו את sets_play = false או את leaves_game.
game-leaves-and-stays = קלף שיוצא מהמשחק לא יכול להיות הקלף הפעיל. מחקו אחד מהשניים.
game-too-many-steps = האפקטים דורשים יותר מ־{ $most } צעדים. השתמשו בפחות אפקטים שונים.

## Faces and the deck

game-no-others-left = קלפים אחרים כבר תופסים את כל הגרסאות, ולא נשאר כלום בשביל "others". פרטו את הערכים.
game-too-many-faces = כך יהיו במשחק יותר מ־{ $most } גרסאות קלף, וזה המקסימום. השתמשו בפחות קלפים או בפחות ערכים.
game-too-many-tops = גרסאות הקלפים, יחד עם הערכים שאפשר לבחור להן, חורגות מהמקסימום, שהוא { $most }. תנו לקלף הזה פחות גרסאות.
game-not-in-deck = לא כתוב כמה עותקים של הקלף יש בחפיסה. הוסיפו { $line } בסעיף [deck].
game-or-did-you-mean = או שאולי התכוונתם ל־'{ $name }'?
game-no-count = לא כתוב כמה עותקים יש מהגרסה { $face }. הוסיפו each = N לשאר הגרסאות.
game-too-many-cards = בחפיסה יהיו { $total } קלפים, והמקסימום הוא { $most }. הפחיתו את מספר העותקים.

## The deal

game-short-deck = כדי לחלק יד של { $hand } ל־{ $players } ולפתוח קלף צריך { $needed } קלפים, אבל מספר הקלפים בחפיסה הוא { $cards }.
game-lower-hand-size = הקטינו את hand_size ל־{ $largest } לכל היותר, או הוסיפו קלפים.
game-add-cards = הוסיפו קלפים בסעיף [deck].
game-no-opening-card = אין בחפיסה קלף פתיחה: אף קלף בה לא עומד בתנאי "{ $condition }". הוסיפו עותקים של קלף שעומד בו, או שנו את opening.card.
game-rare-opening-card = כמעט באף חלוקה לא נשאר בקופה קלף פתיחה. הוסיפו קלפי פתיחה, או חלקו פחות קלפים.
game-two-assignments = { $together ->
    [yes] כל { $option } הוא שינוי אחד. כדי לנסות כמה שינויים יחד, כתבו אותם בווריאציה או בקובץ שמבוסס על המשחק (extends), וכתבו את השם אחרי { $option }.
   *[no] כל { $option } מקבל שם אחד ואת הערך שלו. כתבו שוב { $option } לפני השם הבא.
}
game-players-not-number = מספר השחקנים צריך להיות מספר שלם, למשל { $example }, ולא '{ $given }'.
game-not-for-one-count = למספר שחקנים אחד אפשר לקבוע רק חוקים, למשל with_players.2.hand_size. הם נמצאים תחת: { $keys }.
game-low-hand-limit = שחקן מודח כשיש לו { $limit } קלפים, אבל מחלקים לו { $hand }. הגדילו את המגבלה, או חלקו פחות.
game-trigger-copies = רק קלף יכול להעתיק. העבירו את "copy" לאפקטים של קלף.
game-all-dealt = כשמחלקים את כל הקלפים, ל־{ $key } אין משמעות. השאירו אחד מהשניים.
game-nothing-to-challenge = לערעור צריך חוק שאפשר להפר וקנס שמערערים עליו. תנו לקלף unless_holding, ואפקט כמו {"{"} penalty = 4 {"}"} בלי until ובלי of.
game-names-nothing = בקלף הזה לא בוחרים ערך. הוסיפו names = "...", או הורידו את המפתח הזה.
game-not-points = הערך של { $attribute } בקלף { $face } אינו מספר בין 0 ל־{ $most }. תנו לו ניקוד משלו, למשל { $line }.
game-too-few-to-deal = בחפיסה יש { $cards } קלפים, וזה לא מספיק כדי שכל שחקן יקבל אחד.
game-hands-too-large = לחלוקה צריך { $needed } קלפים, אבל בחפיסה יש { $cards }. חלקו פחות, או הוסיפו קלפים.
game-clash = { $effects ->
    [yes] אחד מהאפקטים האלה לא יכול להופיע במשחק שיש בו { $other }.
   *[no] המפתח הזה לא יכול להופיע במשחק שיש בו { $other }.
  } השאירו אחד מהשניים. בעמוד המגבלות שבמדריך מפורט מה לא הולך יחד.
game-large-play = במהלך יכולים להיות { $most } קלפים לכל היותר, ומהחפיסה הזאת אפשר להרכיב מהלך גדול יותר. קבעו למהלך most של { $most } או פחות.
game-too-many-plays = מהחפיסה אפשר להרכיב יותר מדי מהלכים שונים: המקסימום הוא { $most } בסך הכול, ו־{ $rows } שורות. הקטינו את most של המהלך, או הורידו מאפיינים שאין להם תפקיד, כמו סדרות.
game-needs-a-card = האפקטים האלה לא שייכים לקלף מסוים, ולכן אין בהם when או until, והם יכולים להיות רק: { $effects }. כל אפקט אחר כתבו בקלף.
game-places-too-large = עם { $players } שחקנים, לידיים ולקלפים שעל השולחן צריך לפחות { $needed } קלפים, אבל בחפיסה יש { $cards }. חלקו פחות, או הוסיפו קלפים.
game-large-exchange = עם { $players } שחקנים, ייתכן שמספר הקלפים ביד יהיה רק { $most }. אל תחליפו יותר מזה.
game-no-play = מהחפיסה אי אפשר להרכיב אף מהלך. בדקו את least, את most ואת cards של כל מהלך, ושיש קלף שמותר להניח.
