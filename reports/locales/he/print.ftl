## On the cards

print-inks = אדום כתום צהוב ירוק כחול סגול ורוד חום שחור
print-shapes = עיגול/עיגולים משולש/משולשים ריבוע/ריבועים כוכב/כוכבים מעוין/מעוינים צלב/צלבים פרח/פרחים מחומש/מחומשים דגל/דגלים לב/לבבות
print-with-players = עם { $players }: { $rule }
print-many-changes = { $count ->
    [1] שינוי אחד ({ $code })
   *[other] { $count } שינויים ({ $code })
  }
print-draft = טיוטה { $code }
print-caption = דף { $sheet } מתוך { $sheets }. הדפיסו בגודל 100%: גודל קלף הוא 63 על 88 מ"מ.

## What cannot be printed

print-no-paper = אין נייר בשם '{ $name }'.
print-empty-deck = אין קלפים בחפיסה, ולכן אין מה להדפיס. תנו עותקים לאחד הקלפים בסעיף [deck].
print-picture-missing = אי אפשר לקרוא את התמונה { $path } ({ $reason }). בדקו את הנתיב, שמתחיל בתיקייה של קובץ המשחק, או מחקו את המפתח הזה.
print-picture-unreadable = הקובץ { $path } פגום, או שאינו תמונה שאפשר להדפיס. שמרו את התמונה בפורמט PNG או JPEG, וכתבו את שם הקובץ החדש.
print-picture-large = התמונה { $path } חורגת מהמגבלה של { $megabytes } מגה-בייט או { $megapixels } מיליון פיקסלים. שמרו עותק קטן יותר: רוחב של 1,000 פיקסלים מספיק בהחלט.
print-no-font = { $count ->
    [1] אין במחשב הזה גופן עם התו { $characters }, ולכן במקומו מודפס סימן שאלה. התקינו גופן שכולל אותו, למשל אחד מגופני Noto, והדפיסו שוב.
   *[other] אין במחשב הזה גופן עם { $count } מהתווים, ובהם { $characters }, ולכן במקום כל אחד מהם מודפס סימן שאלה. התקינו גופן שכולל אותם, למשל אחד מגופני Noto, והדפיסו שוב.
  }
print-long-rule = הטקסט של הקלף { $card } לא נכנס גם בגודל { $points } נקודות, ולכן הוא נקטע. כתבו טקסט קצר יותר במפתח { $key }.
print-long-name = השם או הערכים של הקלף { $card } לא נכנסים גם בגודל { $points } נקודות, ולכן הם נקטעים. קצרו את { $key }, או את השמות המוצגים של הערכים.
print-long-edition = שם המהדורה ארוך מדי לקלפים, ולכן הוא נקטע. קצרו את label או את edition.name.

## The page

print-title = { $edition }: אב-טיפוס להדפסה
print-whole = { $cards }, על { $sheets }.
print-sheets = { $count ->
    [1] דף { $paper } אחד
   *[other] { $count } דפי { $paper }
  }
print-only-changes = רק מה שהשתנה מאז "{ $old }": { $cards }, על { $sheets }.
print-nothing-new = לא צריך להדפיס אף קלף: בחפיסה של "{ $old }" יש כל מה שדרוש למהדורה הזאת.
print-full-size = הדפיסו בגודל 100% (גודל ממשי), על צד אחד של הדף, בלי "התאמה לעמוד". גודל קלף צריך להיות 63 על 88 מ"מ.
print-files = הקבצים
print-file = { $file }: { $about }
print-about = { $kind ->
    [cards] הקלפים, להדפסה ולגזירה
    [new-cards] רק הקלפים שצריך להוסיף או להחליף
    [rulebook] חוברת החוקים, לקריאה ליד השולחן
    [deck] רשימה של כל החפיסה, לבית דפוס או לתוכנות nanDECK, Squib, Dextrous
    [changes] מה השתנה, בשביל העורך
    [kept-log] הקובץ כבר היה כאן ונשאר כמו שהוא, ולכן לא נכתב יומן ריק
   *[log] יומן ריק, שממלאים בו שורה לכל משחק ניסיון
  }
print-folder = הקבצים נמצאים בתיקייה: { $path }
print-swap = בחפיסה שיש לכם
print-add = הוסיפו: { $cards }.
print-replace = החליפו בחדשים: { $cards }.
print-remove = הוציאו: { $cards }.
print-copies = { $card } ({ $count ->
    [1] עותק אחד
   *[other] { $count } עותקים
  })
print-every-copy = { $card } (כל { $count } העותקים)
print-by-count = קלפים שנשארים בקופסה
print-leave-out = עם { $players }, השאירו בצד: { $cards }.
print-trade = בבית דפוס
print-trade-total = בחפיסה כולה יש { $cards }. בבתי דפוס נכנסים בדרך כלל 18, 54 או 55 קלפים בגיליון.
print-fit-exact = { $sheets ->
    [1] { $size } בגיליון: גיליון אחד בדיוק.
   *[other] { $size } בגיליון: { $sheets } גיליונות בדיוק.
  }
print-fit-spare = { $sheets ->
    [1] { $size } בגיליון: גיליון אחד, ונשאר מקום לעוד { $spare }.
   *[other] { $size } בגיליון: { $sheets } גיליונות, ונשאר מקום לעוד { $spare }. ויתור על { $over } יחסוך גיליון.
  }

## The list of changes

print-changes-title = { $edition }: רשימת שינויים לעורך
print-changes-since = לעומת "{ $old }".
print-no-changes = אין שינוי בכמויות, בטקסט שעל הקלפים או בחוקים.
print-before = קודם
print-after = עכשיו
print-card = קלף
print-key = מפתח
print-counts = כמויות הקלפים
print-total = החפיסה כולה
print-texts = על הקלפים
print-picture = תמונה: { $file }
print-other-look = הסמלים, הערכים או התמונה שלו השתנו.
print-sentences = בחוקים
print-where = סעיף
print-only-with = { $heading }, עם { $players }
print-keys = בקובץ המשחק

## In the studio

print-heading = הדפסת המהדורה הזאת
print-hint = הקלפים והחוקים הם כמו שהם על המסך, כולל שינויים שלא נשמרו.
print-paper = נייר
print-players = שחקנים
print-any-players = כל מספר
print-which = אילו קלפים
print-all-cards = כל החפיסה
print-since = רק מה שהשתנה מאז: { $edition }
print-start = נקודת המוצא
print-no-earlier = אחרי שתשנו את המשחק או תשמרו מהדורה, תוכלו להדפיס רק את מה שהשתנה.
print-get = { $kind ->
    [cards] הורדת הקלפים (PDF)
    [new-cards] הורדת הקלפים החדשים (PDF)
    [rulebook] פתיחת חוברת החוקים
    [deck] הורדת רשימת הקלפים
    [changes] פתיחת רשימת השינויים
    [log] הורדת יומן ריק למשחקי ניסיון
   *[all] הורדת כל הקבצים (ZIP)
  }
print-preview = תצוגה מקדימה
print-sheet = דף { $sheet } מתוך { $sheets }
print-gone = זה כבר לא חלק מההדפסה הזאת. חזרו למסך ההדפסה ובחרו שוב.
