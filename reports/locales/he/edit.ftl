## Any form

edit-add = הוספה
edit-another = להוסיף…
edit-remove = הסרת { $name }
edit-line = { $field }, { $number }
edit-needs-name = כתבו קודם שם.
edit-needs-number = כאן צריך מספר, ולכן הערך נשאר כמו שהיה.
edit-needs-value = צריך להשאיר לפחות אחד. בחרו קודם אחר, ואז כבו את זה.
edit-name-taken = השם '{ $name }' כבר תפוס. בחרו שם אחר.
edit-last-card = במשחק צריך לפחות קלף אחד. הוסיפו קודם קלף אחר.
edit-cannot-remove-here = וריאציה או מספר שחקנים יכולים לשנות את זה, אבל לא להסיר. תנו ערך אחר, ואם זה קלף, 0 עותקים.
edit-now-whole = את השינוי הזה אי אפשר לכתוב כהבדל ממשחק אחר, ולכן הטיוטה מכילה עכשיו את המשחק כולו.
edit-new-entry = { $field ->
    [GameFile_attributes] שם למאפיין חדש
    [GameFile_rules] שם למספר חדש
    [GameFile_triggers] שם לחוק חדש
    [GameFile_after_laying] שם לחוק חדש
    [GameFile_plays] שם למהלך חדש
    [GameFile_places] שם למקום חדש
    [GameFile_variants] שם לווריאציה חדשה
    [GameFile_assumptions] הנחה חדשה
   *[other] שם חדש
  }
edit-limit = { $mirrored ->
    [yes] { $figure }: לכל היותר כך מתחת לאפס
   *[no] { $figure }: { $floor ->
        [yes] לפחות
       *[no] לכל היותר
      }
  }

## Whose rules

edit-scope = אתם משנים את
edit-scope-game = המשחק עצמו
edit-scope-variant = הווריאציה הזאת בלבד: { $name }
edit-scope-count = { $own ->
    [yes] המשחק עם { $players } בלבד (יש בו שינויים)
   *[no] המשחק עם { $players } בלבד
  }
edit-in-scope = מה שתשנו עכשיו יחול רק שם.
edit-variants-on = במסך האיזון מופעלות וריאציות. הנתונים כוללים אותן, והטופס הזה לא.

## Numbers and copies

edit-own-number = המספר הזה:
edit-named-number = המספר ששמו { $name } ({ $value })
edit-which-number = { $field }: איזה מספר
edit-at-most = { $count ->
    [1] קלף אחד
   *[other] עד { $count } קלפים
  }
edit-copies-of = עותקים של { $card }
edit-by-face = גרסאות בכמות אחרת
edit-add-face = כמות אחרת עבור…
edit-faces = { $way ->
    [none] אין לו
    [all] גרסה לכל ערך
    [others] כל ערך שאף קלף אחר לא תפס
   *[some] רק אלה:
  }

## Effects

edit-add-effect = הוספת אפקט…
edit-remove-effect = הסרת האפקט
edit-earlier = להקדים את האפקט

## Conditions. A test's menu is followed by a menu of attributes.

edit-which-test = מה בודקים
edit-which-attribute = איזה מאפיין
edit-which-values = אילו ערכים
edit-which-joint = כמה צריכים להתקיים
edit-kind-of-card = סוג הקלף
edit-test = { $test ->
    [same] זהה לקלף הפעיל לפי
    [higher] גבוה מהקלף הפעיל לפי
    [lower] נמוך מהקלף הפעיל לפי
    [onward] בהמשך הסדר הנוכחי לפי
    [one_higher] גבוה באחד מהקלף הפעיל לפי
    [one_lower] נמוך באחד מהקלף הפעיל לפי
    [one_onward] צעד אחד בהמשך הסדר הנוכחי לפי
    [next] הבא במעגל לפי
    [previous] הקודם במעגל לפי
    [card] לקלף עצמו יש
    [top] לקלף הפעיל יש
    [this] לקלף שפתח את הרצף יש
    [edge] הקלף הפעיל בקצה לפי
    [always] תמיד
    [never] אף פעם
    [legal] מותר להניח אותו בתור רגיל
    [table_empty] אין קלף פעיל
    [ascending] הסדר עולה
    [descending] הסדר יורד
    [drawn] הקלף שנמשך עכשיו:
    [identical] הוא זהה לגמרי לקלף הפעיל
    [hand] מספר הקלפים ביד של השחקן הוא
    [rival_hand] היד הקטנה ביותר של שחקן אחר היא
    [penalty] הקנס שמוטל על השחקן הוא
    [players] מספר השחקנים שנשארו הוא
    [discards] מספר הקלפים בערימה הוא
    [streak] מספר הקלפים שבראש הערימה, הזהים לפי
    [pile] מספר הקלפים בקופה הוא
   *[other] { $key }
  }
edit-half = { $half ->
    [first] מהחצי הראשון
    [second] מהחצי השני
   *[some] אחד מאלה
  }
edit-join = { $word ->
    [and] + וגם
   *[or] + או
  }
edit-joined = { $word ->
    [and] כל אלה מתקיימים
   *[or] לפחות אחד מאלה מתקיים
  }
edit-not = לא
edit-negated = לא נכון ש:
edit-remove-condition = הסרת התנאי
edit-one-way = מותר להמשיך בקלף אם
edit-way = אפשרות { $number }: מותר להמשיך בקלף אם
edit-add-way = הוספת אפשרות
edit-remove-way = הסרת האפשרות
edit-bound = { $bound ->
    [at_most] לכל היותר
    [at_least] לפחות
   *[is] בדיוק
  }
edit-which-bound = יותר או פחות
edit-how-many = כמה
edit-all-cards = כל הקלפים המתאימים
