## A key that does nothing. Each $why is one of the reasons below.

idle-key = המפתח { $key } לא משפיע על המשחק: { $why }
idle-part = במפתח { $key }, הפריט { $part } לא משפיע על המשחק: { $why }
idle-used-elsewhere = יש לו השפעה רק בווריאציות אחרות או במספר אחר של שחקנים.
idle-no-copies = אין בחפיסה אף עותק של הקלף { $card }.
idle-column = בלי רשימת קלפים אין משמעות לאפשרות --column. הוסיפו --deck FILE.

## The user's own names, and how to mend them

idle-number-unused = אף חוק לא משתמש בו.
idle-attribute-unused = המאפיין הזה לא מופיע באף קלף.
idle-label-unused = אין מאפיין או ערך בשם הזה.
idle-did-you-mean = אולי התכוונתם ל־{ $key }?
idle-write-number = כתבו "{ $name }" במקום שבו המספר הזה נחוץ.
idle-list-attribute = הוסיפו אותו לרשימת faces של אחד הקלפים.
idle-remove = מחקו אותו.

## Reasons

idle-own-matches = לכל קלף יש תנאי match משלו.
idle-no-draw = הערך של turn.draw הוא 0.
idle-no-lay-after-draw = אף שחקן לא מניח קלף אחרי שמשך. בדקו את turn.after_drawing.
idle-no-answer = אין קנס שאפשר לענות עליו.
idle-no-penalty = אף קלף לא מטיל קנס מהצורה {"{"} penalty = N {"}"}.
idle-displaced = הערך של { $key } בא במקומו.
idle-no-child-pace = לילדים אין קצב משלהם. הוסיפו pace.child_seconds_per_turn.
idle-untimed = לא נמדד הזמן של אף משחק. הוסיפו את pace.playtest_minutes.
idle-any-opens = כל קלף יכול לפתוח את המשחק. בדקו את opening.card.
idle-no-effect = לאף קלף אין אפקט.
idle-players = המשחק לא מיועד למספר השחקנים הזה.
idle-empty-trigger = אין בו אפקטים.
idle-not-a-reading = הוא שייך רק לווריאציה שהיא פירוש (reading).
idle-order = הוא משנה את הסדר, אבל אף חוק לא מתחשב בסדר. השתמשו במילה 'onward' בתנאי match.
idle-answered-sets-none = הקלף הזה לא מטיל קנס, ורק על קנס אפשר לענות. כדי לעצור את הפעולה שלו, רשמו אותו תחת blocks. כדי שיטיל קנס, כתבו { $line }.
idle-answers-none = הקלף לא עונה על שום קנס. הוסיפו { $line }.
idle-only-an-answer = את הקלף אפשר להניח רק כדי לענות על קנס, ואז לא משנה מה עוד יש ביד.
idle-one-follower = רק קלף אחד יכול לבוא אחרי הקלף הזה. הגדירו את then.count.

## Reasons that only `check` finds

idle-condition-unmet = אף קלף לא עומד בתנאי שלו.
idle-number-unreached = החוק שמשתמש בו אף פעם לא מופעל.
idle-when-unmet = התנאי when שלו אף פעם לא מתקיים.
idle-answers-when-unmet = הקלף אף פעם לא עומד בתנאי answers_when שלו.
idle-no-blocker = אף קלף מסוג אחר לא עומד בתנאי הזה.
idle-followers-alike = הקלפים שיכולים לבוא אחרי הקלף הזה לא נבדלים זה מזה במאפיין { $attribute }.
idle-in-reading = המפתח { $key } חל רק על הפירוש { $name }, כי הוא כתוב בסעיף שלו. אם הוא מיועד למשחק כולו, העבירו אותו לראש הקובץ, מעל הסעיף הראשון.
idle-needs = יש לו משמעות רק יחד עם { $line }.
idle-no-opening = לא הופכים קלף פתיחה.
idle-nothing-to-block = לקלף ההוא אין פעולה שאפשר לחסום.
idle-no-such-play = אי אפשר להרכיב את המהלך מהחפיסה, או שהקלפים שלו תמיד נחשבים למהלך שכתוב אחריו.
