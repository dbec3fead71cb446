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
page-pace-guess = הדקות מחושבות לפי { $seconds } לתור, וזה ניחוש. מדדו כמה דקות נמשך משחק אמיתי, וכתבו את המספר ב־pace.playtest_minutes בראש קובץ המשחק, מעל הסעיף הראשון.
page-pace-set = הדקות מחושבות לפי { $seconds } לתור, כפי שנקבע ב־pace.seconds_per_turn.
page-pace-counted = הדקות מחושבות לפי { $seconds } לתור, על סמך משחק ניסיון אחד של { $minutes } ו־{ $counted }.
page-pace-simulated = הדקות מחושבות לפי { $seconds } לתור, על סמך משחק ניסיון אחד של { $minutes }, בהנחה שהיה משחק ממוצע של { $game } עם { $players }. לפני שתשנו את החוקים בקובץ הזה, כתבו בו pace.playtest_turns = { $turns } כדי לשמור על הקצב.
page-other-pace = בחלק מהתצורות: { $pace }
page-other-paces = בתצורות אחרות כאן יש עוד { $count } ערכי קצב.
page-intervals = כל טווח מראה היכן נמצא הערך האמיתי, בביטחון של 95%. הוא משקף את המקריות שבסימולציה, ולא את ההבדל בין אנשים לבוטים. נתון מופיע בלי טווח כששני קצות הטווח יצאו זהים.
page-what-was-played = מה נבדק
page-repeat = איך לקבל את הנתונים האלה שוב
page-version = fairdeck { $version }, קוד הגרלה { $seed }. הפקודה הזאת חוזרת על הבדיקה:
page-deck = החפיסה: { $cards }
page-rules = החוקים שלפיהם שיחקנו
page-question = שאלה
page-commands = פקודות להמשך בדיקה
