upload-title = איך נקרא הקובץ { $file }
upload-gone = רשימת הקלפים הזאת כבר לא שמורה בסטודיו. גררו אותה לכאן שוב.
upload-game = לפי החוקים של
upload-for-new-game = להשתמש בה למשחק חדש
upload-to-settle = { $count ->
    [0] בדקו את העמודות שלמטה.
    [1] נשארה שורה אחת לברר.
   *[other] נשארו { $count } שורות לברר.
  }
upload-use = להשתמש בחפיסה הזאת
upload-used = החפיסה עכשיו כמו ברשימה שלכם. אפשר לבטל זאת בכפתור הביטול.
upload-leave = להשאיר את החפיסה כמו שהיא
upload-columns = מה יש בכל עמודה
upload-sheet = גיליון
upload-several-sheets = בכמה גיליונות מופיעים קלפים של המשחק הזה. בחרו את הגיליון שבו החפיסה.
upload-role = { $role ->
    [card] קלף
   *[count] כמות
  }
upload-no-column = אין עמודה
upload-unclear = { $confirmed ->
    [yes] גם כך הרשימה לא ברורה. צריך בה שורה לכל קלף, ועמודה אחת לכמות. בחרו עמודות אחרות, או סדרו את הרשימה וגררו אותה לכאן שוב.
   *[no] אפשר לקרוא את העמודות ביותר מדרך אחת. בדקו כל תפריט. אם אין עמודה לכמות, כל שורה היא עותק אחד.
  }
upload-confirm = אלה העמודות הנכונות
upload-unused = לא נקראו: { $columns }.
upload-rows = השורות
upload-row = שורה
upload-read = נקראה כך
upload-read-as = { $faces ->
    [1] { $count } × { $card }
   *[other] { $count } × { $card }, בחלוקה בין { $faces } גרסאות
  }
upload-cell = { $role }, שורה { $row }
upload-means = מה הכוונה ב־'{ $name }'
upload-choose = הכוונה היא…
upload-new-card = קלף חדש
upload-add-all = להוסיף את כל { $count } השמות הלא מוכרים כקלפים חדשים
upload-added = { $count ->
    [1] את הקלף החדש מותר להניח על הכול והוא לא עושה דבר, עד שתיתנו לו חוק במסך הקלפים.
   *[other] את הקלפים החדשים מותר להניח על הכול והם לא עושים דבר, עד שתיתנו להם חוקים במסך הקלפים.
  }
upload-skip = לדלג על השורה
upload-skipped = לא נספרת.
upload-keep = לספור אותה בכל זאת
upload-more-rows = הרשימה ממשיכה אחרי השורות האלה. שורות שצריך לברר מוצגות בכל מקרה לפני האחרות.
