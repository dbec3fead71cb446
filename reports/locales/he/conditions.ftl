## A condition that cannot be read. Its own words are English in every language.

conditions-too-long = בתנאי יכולים להיות { $most } תווים לכל היותר. קצרו אותו.
conditions-too-deep = אפשר לכתוב עד { $most } רמות של סוגריים ושל 'not' זו בתוך זו. פשטו את התנאי.
conditions-no-joint = בתנאי "{ $text }" חסר 'and' או 'or' לפני '{ $word }'.
conditions-lacks-attribute = התנאי "{ $text }" נקטע באמצע. הוסיפו תנאי או מאפיין.
conditions-lacks-value = התנאי "{ $text }" נקטע באמצע. הוסיפו ערך.
conditions-open-bracket = בתנאי "{ $text }" יש סוגריים שלא נסגרו. סגרו אותם.
conditions-bare-value = המילה '{ $word }' היא ערך. כמה ערכים מחברים בפסיקים, למשל "card is a, b".
conditions-bad-start = תנאי לא יכול להתחיל במילה '{ $word }'.
conditions-lacks-is = אחרי '{ $attribute }' כתבו 'is' ואחריו ערך, למשל "{ $example }".
conditions-only-in-then = המילים 'legal' ו־'this' מותרות רק ב־then.lay, ב־then.further, ובמפתחות cards ו־until של אפקט. הורידו אותן מכאן.
conditions-reserved = המילה הזאת שמורה לכתיבת תנאים. בחרו שם אחר.
conditions-lacks-bound = אחרי '{ $count }' כתבו 'at most', 'at least' או 'is' ואחריהם מספר, למשל "{ $example }".
conditions-no-counts = התנאי הזה יכול לבדוק רק קלפים, למשל "same colour". הורידו ממנו ספירות כמו 'hand', ואת 'drawn'.
conditions-only-counts = התנאי הזה יכול רק לספור, למשל "hand at most 2". אפשר לספור hand, rival hand, penalty, players, pile, discards ו־streak.
conditions-legal-counts = במשחק הזה יש קלף שה־match שלו סופר משהו, ולכן אי אפשר לכתוב 'legal' ב־until. תארו את הקלף עצמו, למשל "same colour".
conditions-too-many-counts = הספירות שבתנאים מבחינות בין יותר מ־{ $most } מצבים. השתמשו בהן בפחות מספרים שונים.
conditions-streak-of = אחרי 'streak' כתבו את המאפיין המשותף לקלפים שבערימה, למשל "{ $example }".
conditions-two-streaks = במשחק אפשר לספור רצף (streak) של מאפיין אחד בלבד, וכאן כבר סופרים את { $attribute }. השתמשו בו גם כאן.
