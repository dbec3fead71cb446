page-figure = נתון
page-value = ערך
page-seat = מושב
page-card = קלף
page-wins = מנצח
page-comes-last = מסיים אחרון
page-copies = { $copies ->
    [1] { $card } (עותק אחד)
   *[other] { $card } ({ $copies } עותקים)
}
page-seed = קוד הגרלה { $seed }
page-deck-from = חפיסה מהקובץ { $file }
page-games-each = { $count ->
    [1] משחק אחד לכל תצורה
   *[other] { $count } משחקים לכל תצורה
  }
page-games-range-each = { $least } עד { $most } משחקים לכל תצורה
page-games-by = { $games } עם { $bots }
page-unfinished-count = בחישוב הדקות והאחוזונים, משחק שלא הסתיים נספר כאילו נגמר במגבלת התורות.
page-judged-with-slips = הקביעה מבוססת על בוטים שטועים ב־{ $share } מהבחירות שלהם.
page-without-slips = בלי טעויות הם חוזרים על עצמם, ו־{ $unfinished } מהמשחקים לא מסתיימים.
page-pace-guess = הדקות מחושבות לפי { $pace }. זה ניחוש, והטווחים לא כוללים את הטעות שאולי יש בו. מדדו כמה משחקים אמיתיים, ותנו את היומן שלהם עם --playtests.
page-pace-set = הדקות מחושבות לפי { $pace }, כפי שנקבע בסעיף pace.
page-pace-counted = הדקות מחושבות לפי { $pace }, על סמך משחק ניסיון אחד של { $minutes } ו־{ $counted }.
page-pace-simulated = הדקות מחושבות לפי { $pace }, על סמך משחק ניסיון אחד של { $minutes }, בהנחה שהיה משחק של { $game } עם { $players }.
page-pace-log = הדקות מחושבות לפי { $pace }, על סמך { $real } ביומן { $game }.
page-pace-kept = הדקות מחושבות לפי { $pace }. הקצב נשמר בקובץ המשחק, על סמך { $real }.
page-pace-turns-differ =
    { $more ->
        [yes] אבל אצל האנשים היו שם בערך { $gap } יותר תורות מאשר אצל בוטים, ולכן ייתכן שהדקות כאן נמוכות מדי.
       *[no] אבל אצל האנשים היו שם בערך { $gap } פחות תורות מאשר אצל בוטים, ולכן ייתכן שהדקות כאן גבוהות מדי.
    }
page-pace-bots = ההנחה היא שהשחקנים במשחק הניסיון שיחקו כמו { $bots }.
page-pace-log-bots = ההנחה היא שהשחקנים ביומן עד גיל { $age } שיחקו כמו { $child }, וכל השאר כמו { $older }.
page-pace-doubted = כל טווח של דקות כולל את אי־הוודאות הזאת.
page-keep-pace = { $sure ->
    [yes] לפני שתשנו את החוקים בקובץ הזה, כתבו בו pace.playtest_turns = { $turns } כדי לשמור על הקצב.
   *[no] לפני שתשנו את החוקים בקובץ הזה, כתבו בו pace.playtest_turns = { $turns } וגם pace.doubt = { $doubt } כדי לשמור על הקצב.
  }
page-other-pace = בחלק מהתצורות: { $pace }
page-other-paces = בתצורות אחרות כאן יש עוד { $count } ערכי קצב.
page-intervals = כל טווח מראה היכן נמצא הערך האמיתי, בביטחון של 95%. הוא משקף את המקריות שבסימולציה, ולא את ההבדל בין אנשים לבוטים. נתון מופיע בלי טווח כששני קצות הטווח יצאו זהים.
page-real-games = { $count ->
    [1] משחק אמיתי אחד
   *[other] { $count } משחקים אמיתיים
  }
page-pace = { $who ->
    [children] { $seconds } לתור של ילד
    [older] { $seconds } לתור של שחקן בוגר
    [mixed] { $seconds } לתור בשולחן של ילדים ובוגרים
   *[all] { $seconds } לתור
  }
page-what-was-played = מה נבדק
page-repeat = איך לקבל את הנתונים האלה שוב
page-version = fairdeck { $version }, קוד הגרלה { $seed }. הפקודה הזאת חוזרת על הבדיקה:
page-deck = החפיסה: { $cards }
page-rules = החוקים שלפיהם שיחקנו
page-question = שאלה
page-commands = פקודות להמשך בדיקה
