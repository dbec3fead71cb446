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
conditions-only-in-then = המילים 'legal' ו־'this' מותרות רק ב־then.lay וב־then.further. הורידו אותן מכאן.
conditions-reserved = המילה הזאת שמורה לכתיבת תנאים. בחרו שם אחר.
