## A key that is wrong in any TOML file. Each follows the key's name.

values-belongs-at-top = מקומו של המפתח הזה בראש הקובץ, מעל הסעיף הראשון. העבירו אותו לשם.
values-belongs-under = אין כאן מפתח כזה. אם התכוונתם למפתח של הסעיף { $heading }, כתבו אותו מתחת לכותרת של הסעיף.
values-no-such-key = אין מפתח כזה.
values-missing = המפתח הזה חסר. הוסיפו אותו.
values-key-not-text = מפתח צריך להיות טקסט, ולא { $given }.
values-double-brackets = כתבו מעל כל אחד מהם כותרת בסוגריים כפולים: { $heading }.
values-newer-format = הקובץ כתוב בפורמט { $given }, והגרסה הזאת של fairdeck קוראת רק עד פורמט { $newest }. עדכנו את fairdeck.

## A value of the wrong kind

values-want-text = כתבו טקסט בתוך "מירכאות", ולא { $given }.
values-want-truth = כתבו true או false, ולא { $given }.
values-want-number = כתבו מספר, ולא { $given }.
values-want-whole = כתבו מספר שלם, ולא { $given }.
values-want-list = כתבו רשימה בתוך [סוגריים מרובעים], ולא { $given }.
values-want-table = כתבו טבלה של מפתחות וערכים, ולא { $given }.
values-not-allowed = הערך { $given } לא מתאים כאן.
values-other = אי אפשר להשתמש בערך הזה ("{ $original }").

## A value out of bounds

values-whole-between = כתבו מספר שלם מ־{ $low } עד { $high }, ולא { $given }.
values-bound-gt = הערך צריך להיות גדול מ־{ $limit }.
values-bound-ge = הערך צריך להיות { $limit } או יותר.
values-bound-lt = הערך צריך להיות קטן מ־{ $limit }.
values-bound-le = הערך צריך להיות { $limit } לכל היותר.
values-too-few = { $least ->
    [1] כתבו לפחות פריט אחד.
   *[other] כתבו לפחות { $least } פריטים.
  }
values-too-many = אפשר לכתוב כאן { $most } פריטים לכל היותר.

## The values of an attribute

values-not-values = כתבו מילים, מספרים שלמים או טווח כמו "1..10", ולא { $given }.
values-backward-range = כתבו את הטווח מהנמוך לגבוה: "{ $range }".
values-odd-range = טווח כותבים בצורה "1..10", וכמה ערכים בצורה ["red", "blue"], ולא { $given }.
values-too-many-faces = יוצאות מזה יותר מ־{ $most } גרסאות קלף, וזה המקסימום. השתמשו בפחות ערכים.
values-each-once = כתבו לפחות ערך אחד, וכל ערך פעם אחת בלבד.
