fault-title = בדיקת תקינות: { $game }
fault-trying = מנסים את המשחק
fault-cannot-play = אי אפשר לשחק עם { $players }.
fault-dead = עם { $players }, אף פעם אי אפשר להניח קלף { $what }.
fault-dead-why = הקלף לא מתאים לשום קלף שיכול להיות הקלף הפעיל. בדקו את { $key }.
fault-twins = בחפיסה יש { $face } גם בתור { $first } וגם בתור { $second }.
fault-twins-fix = אם האחד אמור להחליף את השני, השתמשו ב־"others".
fault-idle-variant = הווריאציה { $name } לא משנה אף חוק.
fault-bad-variant = אי אפשר לשחק את הווריאציה { $name }.
fault-endless = { $seldom ->
    [yes] עם { $players }, רוב המשחקים לא מסתיימים.
   *[no] עם { $players }, חלק מהמשחקים לא מסתיימים.
}
fault-redeals = עם { $players }, חלק מהחלוקות נכשלות.
fault-none = { $endings ->
    [fine] הקובץ תקין, לא נמצא קלף שאי אפשר להניח, ומספיק משחקים מסתיימים.
   *[unsure] הקובץ תקין, ולא נמצא קלף שאי אפשר להניח. צריך עוד משחקים כדי לדעת אם מספיק מהם מסתיימים.
}
