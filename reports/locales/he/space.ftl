space-cannot-vary = tune לא יכול לשנות את { $key }. הוא משנה חוקים, את החפיסה ווריאציות, ולעולם לא סף, קצב או את מגבלת התורות.
space-too-many = הפקודה tune יכולה לשנות לכל היותר { $most } מפתחות בבת אחת. קבעו ערך לחלק מהם.
space-each-value = כל ערך של { $key }
space-limit = { $limit ->
    [total] בדיוק { $count }
    [max_total] לכל היותר { $count }
   *[multiple_of] כפולה של { $count }
}
space-contradiction = המגבלות סותרות זו את זו: אין חפיסה שמספר הקלפים בה הוא { $limits }. ותרו על אחת מהן.
space-no-deck = אין בין החפיסות שמותר לנסות חפיסה שמספר הקלפים בה הוא { $limits }: יש בהן בין { $low } ל־{ $high } קלפים, וכל כמות חלה על כל גרסת קלף. שנו את המגבלה, או הרחיבו את מה שכתבתם אחרי --vary או --keep.
space-true-or-false = וריאציה היא פעילה או לא, ולכן כתבו { $key }=false,true. אי אפשר לכבות וריאציה שנבחרה עם --variant.
