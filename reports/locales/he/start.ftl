start-lead = שנו קלף, ותראו מיד מה זה עושה למשחק.
start-own = המשחקים שלכם
start-shipped = משחקים שמגיעים עם fairdeck
start-about = { $about } מתאים ל־{ $players }.
start-file = { $kind ->
    [broken] { $file }, ויש בו טעות שצריך לתקן
    [edition] מהדורה של { $game }, בקובץ { $file }
   *[game] { $file }
  }
start-new = משחק חדש
start-name = שם המשחק
start-template = נקודת המוצא
start-copy-of = עותק של { $game }
start-create = יצירה
start-created = המשחק שלכם נמצא בקובץ { $file }.
start-list = רשימת קלפים
start-drop = גררו לכאן גיליון, או בחרו קובץ
start-drop-hint = קובץ Excel או CSV, עם שורה לכל קלף ועמודה לכמות. תראו איך הוא נקרא לפני שמשהו משתנה.
start-folder = המשחקים נקראים ונשמרים בתיקייה { $folder }
