## An output folder

files-not-a-folder = { $path } הוא קובץ. כתבו אחרי --out שם של תיקייה.
files-in-the-way = הקובץ { $path } נמצא במקום שבו צריכה להיות תיקיית תוצאות. העבירו אותו, או בחרו תיקייה אחרת עם --out.
files-is-input = הפקודה הזאת קוראת את הקובץ { $path }, והתוצאות היו דורסות אותו. בחרו תיקייה אחרת עם --out.
files-not-own = { $count ->
    [1] הקובץ { $paths } לא נכתב בידי fairdeck, או שהשתנה מאז שנכתב. העבירו אותו, או בחרו תיקייה אחרת עם --out.
   *[other] הקבצים האלה לא נכתבו בידי fairdeck, או שהשתנו מאז שנכתבו: { $paths }. העבירו אותם, או בחרו תיקייה אחרת עם --out.
  }
files-set-aside = התוצאות החדשות נשמרו בתיקייה { $path }.
files-earlier-release = גרסה קודמת של fairdeck כתבה לתיקייה { $folder }, ולא שמרה רישום שלפיו אפשר לדעת אם ערכתם את הקבצים. כל מה שהוחלף או הוסר נשמר בתיקייה { $copies }. אם אין לכם צורך בה, מחקו אותה.
files-held = הרצה אחרת תופסת את התיקייה { $folder }. עצרו אותה, או בחרו תיקייה אחרת עם --out.
files-just-changed = הקובץ { $path } השתנה ממש עכשיו. העבירו אותו, או בחרו תיקייה אחרת עם --out.
files-just-made = הקובץ { $path } נוצר ממש עכשיו. העבירו אותו, או בחרו תיקייה אחרת עם --out.

## Card lists and game files that are written

files-list-format = אי אפשר לכתוב רשימת קלפים לקובץ עם הסיומת '{ $suffix }'. בחרו שם קובץ עם הסיומת csv, tsv או xlsx.
files-starter-comment = הוסיפו רק את מה ששונה, למשל:
files-source-changed = הקובץ { $path } השתנה בזמן שהדפים שלו הוכנו. הריצו שוב את הפקודה.
files-starter-top = מפתחות כמו pace.playtest_minutes מוסיפים כאן למעלה. שורה בסוף הקובץ מצטרפת לסעיף האחרון שבו.
files-starter-deck = מספר העותקים של כל גרסת קלף
