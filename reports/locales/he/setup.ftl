setup-basics = היסודות
setup-rulebook = החוקים כפי שמשחקים אותם
setup-changes = מה משתנה: { $keys }.
setup-changes-nothing = עדיין לא משתנה כאן דבר.
setup-change = { $screen ->
    [cards] לשינוי הקלפים
   *[rules] לשינוי החוקים
  }
setup-unused = אף חוק של המשחק עצמו לא משתמש בו. לרשימה, הפרידו בין המספרים בפסיקים.
setup-firm = היא נכונה בלי קשר לשום שינוי אחר
