## A value that a game file cannot take. Each follows the key's name.

schema-too-many-refills = אפשר לקבוע { $most } ידיים חדשות לכל היותר.
schema-quoted-number = כתבו את המספר בלי מירכאות: { $number }.
schema-chance = כתבו סיכוי בין 0 ל־1, ולא { $given }.
schema-must-lay = כתבו true, false או רשימה של קלפים, ולא { $given }.
schema-players-table = כתבו את הטווח כך: players = {"{"} min = 2, max = 4 {"}"}.
schema-players-order = צריך להתקיים min <= default <= max, אבל המינימום הוא { $min }, ברירת המחדל { $default } והמקסימום { $max }.
schema-variant-kind = תארו את הווריאציה באחת משתי הדרכים: reading = "..." לפירוש אחר של החוקים, או house_rule = "..." לחוק בית.

## Effects and the cards that follow

schema-one-thing = בכל אפקט צריך בדיוק אחד מהמפתחות do, draw, penalty, give, discard או lay.
schema-drawing = משיכת קלפים כותבים בצורה {"{"} draw = 2, who = "next" {"}"} או {"{"} penalty = 2 {"}"}.
schema-run-length = כתבו מספר, "any" או "all", ולא { $given }.
schema-acts = כתבו true, false או "each", ולא { $given }.
schema-doubt = כתבו שני מספרים, הראשון עד 1 והשני 1 ומעלה, למשל [0.8, 1.25], ולא { $given }.
schema-other-effect = המפתח '{ $key }' בא רק עם { $effects }. המפתחות שאפשר לתת לאפקט הזה: { $keys }.
schema-needs-key = הוסיפו לאפקט הזה את המפתח '{ $key }', למשל { $example }.
schema-one-player = המפתח { $key } של { $effect } צריך להיות שחקן אחד. כתבו "chosen" או שחקן שכן, או הכריעו תיקו בדרך אחרת מ־"all".
schema-no-ties = המפתח ties בא רק עם "leader" ועם "furthest behind". הורידו אותו מכאן.
schema-at-most = המפתח at_most בא עם until, או עם קנס מצטבר (adds). הורידו אותו מכאן.
schema-turns-until = בקנס של תורות לא מושכים קלפים. הורידו את until.
schema-run-and-same = קלפים לא יכולים להיות גם זהים וגם עוקבים במאפיין { $attribute }. הורידו את same, או כתבו בו מאפיין אחר.
