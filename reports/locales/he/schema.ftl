## A value that a game file cannot take. Each follows the key's name.

schema-too-many-refills = אפשר לקבוע { $most } ידיים חדשות לכל היותר.
schema-quoted-number = כתבו את המספר בלי מירכאות: { $number }.
schema-chance = כתבו סיכוי בין 0 ל־1, ולא { $given }.
schema-must-lay = כתבו true, false או רשימה של קלפים, ולא { $given }.
schema-players-table = כתבו את הטווח כך: players = {"{"} min = 2, max = 4 {"}"}.
schema-players-order = צריך להתקיים min <= default <= max, אבל המינימום הוא { $min }, ברירת המחדל { $default } והמקסימום { $max }.
schema-variant-kind = תארו את הווריאציה באחת משתי הדרכים: reading = "..." לפירוש אחר של החוקים, או house_rule = "..." לחוק בית.

## Effects and the cards that follow

schema-one-thing = בכל אפקט צריך בדיוק אחד מהמפתחות do, draw או penalty.
schema-draw-and-who = המפתחות draw ו־who באים תמיד יחד, למשל {"{"} draw = 2, who = "next" {"}"}.
schema-adds = המפתח adds בא רק עם penalty, למשל {"{"} penalty = 2, adds = true {"}"}.
schema-drawing = משיכת קלפים כותבים בצורה {"{"} draw = 2, who = "next" {"}"} או {"{"} penalty = 2 {"}"}.
schema-run-length = כתבו מספר, "any" או "all", ולא { $given }.
schema-acts = כתבו true, false או "each", ולא { $given }.
schema-doubt = כתבו שני מספרים, הראשון עד 1 והשני 1 ומעלה, למשל [0.8, 1.25], ולא { $given }.
