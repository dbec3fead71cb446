sweep-playing = סורקים
sweep-too-many = יוצאים { $count } צירופים, והמגבלה היא { $limit }. בחרו פחות ערכים, או השתמשו בפקודה tune.
sweep-option-unused = הסריקה משנה את { $key }, ולכן השורות שלה לא משתמשות באפשרות { $key }.
sweep-none-playable = אי אפשר לשחק אף אחד מהצירופים. הבעיה בראשון: { $reason }
sweep-title = { $game }: סריקה של { $keys }
sweep-no-length = דרושים יותר משחקים כדי למדוד את אורכם.
sweep-length-at = { $minutes } עם { $settings }
sweep-lengths = { $several ->
    [yes] האורך הממוצע של משחק נע בין { $shortest } לבין { $longest }.
   *[no] האורך הממוצע של משחק הוא { $shortest }.
}
sweep-not-played = לא נבדק
sweep-first-rows = מוצגות { $shown } השורות הראשונות מתוך { $count }. כולן נמצאות בקובץ results.csv.
sweep-refused = { $count ->
    [1] צירוף אחד שאי אפשר לשחק
   *[other] { $count } צירופים שאי אפשר לשחק
}
sweep-map = { $figure } ({ $unit })
sweep-panel = { $title }: { $settings }
sweep-map-description = מפת חום לפי { $across } ו־{ $down }. אותם נתונים נמצאים בטבלה ובקובץ results.csv.
sweep-first-panels = לכל נתון מוצגות רק { $count } המפות הראשונות.
