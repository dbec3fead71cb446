## A line that cannot be read. The user's own lines stand alone, indented.

toml-mend =
    צריך לתקן את שורה { $number }.
        { $line }
    { $cause } כתבו כך:
        { $mended }
toml-invalid =
    שורה { $number } אינה TOML תקין: { $fault }.
        { $line }
    { $fix }

## What the parser met

toml-fault-statement = היא לא מתחילה במפתח או בכותרת של סעיף
toml-fault-trailing = יש בה המשך במקום שבו היא אמורה להסתיים
toml-fault-twice = משהו מוגדר בה מחדש
toml-fault-heading = הסוגריים של הכותרת לא נסגרים
toml-fault-equals = אין סימן = אחרי המפתח
toml-fault-key = חסר מפתח, או שהוא מתחיל בתו שמחייב מירכאות
toml-fault-list = יש רשימה שלא נסגרת
toml-fault-table = יש סוגריים מסולסלים שלא נסגרים
toml-fault-backslash = אין משמעות למה שכתוב אחרי הלוכסן ההפוך
toml-fault-quote = יש מירכאות שלא נסגרות
toml-fault-character = יש בה תו בקרה
toml-fault-date = אין תאריך כזה
toml-fault-value = חסר ערך, או שאי אפשר לקרוא אותו
toml-fault-other = "{ $original }"

## Advice, where no mended line can be shown

toml-twice = המפתח או הסעיף הזה מופיע פעמיים. השאירו רק אחד.
toml-one-line = מה שבתוך {"{"} סוגריים מסולסלים {"}"} חייב להישאר בשורה אחת.
toml-no-value = למפתח אין ערך. כתבו ערך אחרי הסימן =, או מחקו את השורה.
toml-general = כתבו מפתח = ערך. מילים באות בתוך "מירכאות", את true ואת false כותבים באותיות קטנות, וכל סוגר שנפתח צריך להיסגר.

## Slips that can be mended

toml-slip-curly-quotes = החליפו את המירכאות המעוגלות או את הגרשיים במירכאות ישרות (").
toml-slip-backslash = בתוך "מירכאות כפולות" יש ללוכסן הפוך משמעות מיוחדת. שימו את הנתיב בתוך 'מירכאות בודדות', או השתמשו בלוכסן רגיל (/).
toml-slip-capitals = את true ואת false כותבים באותיות קטנות.
toml-slip-yes = כדי לומר "כן" כותבים true.
toml-slip-no = כדי לומר "לא" כותבים false.
toml-slip-thousands = מספר גדול כותבים בלי פסיקים.
toml-slip-decimal-comma = מספר עשרוני כותבים עם נקודה. אם אלה כמה מספרים, מקומם בתוך [סוגריים מרובעים].
toml-slip-bare-point = במספר עשרוני צריך ספרה לפני הנקודה.
toml-slip-minutes = את הדקות כותבים כמספר אחד.
toml-slip-leading-zero = מספר לא יכול להתחיל באפס.
toml-slip-comment = הערה מתחילה בסימן #.
toml-slip-last-comma = מחקו את הפסיק או את הנקודה-פסיק שבסוף.
toml-slip-equals = בין המפתח לערך שלו בא סימן = אחד.
toml-slip-comma = בין פריט לפריט צריך פסיק.
toml-slip-list = כמה ערכים יחד באים בתוך [סוגריים מרובעים].
toml-slip-open-bracket = יש סוגריים שלא נסגרו.
toml-slip-inner-quote = טקסט שיש בו מירכאות כפולות בא בתוך 'מירכאות בודדות'.
toml-slip-gershayim = מירכאות באמצע מילה מסיימות את הטקסט. השתמשו במקומן בגרשיים עבריים (״).
toml-slip-open-quote = חסרות מירכאות סוגרות.
toml-slip-unopened-quote = חסרות מירכאות פותחות.
toml-slip-key = מפתח צריך מירכאות אם יש בו רווח, אות עברית או כל תו שאינו אות אנגלית, ספרה, קו תחתון או מקף. במפתחות של fairdeck המילים מחוברות בקו תחתון, כמו ב־hand_size.
toml-slip-bare-words = מילים וטווחים באים בתוך "מירכאות".
toml-slip-foreign-key = מפתח שאינו כתוב באותיות אנגליות צריך מירכאות. אם זה השם המוצג (label) של קלף שכבר יש לו מפתח, כתבו במקומו את המפתח.
