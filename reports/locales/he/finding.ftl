finding-seat_gap = { $verdict ->
    [over] המושבים לא הוגנים עם { $players }.
    [within] המושבים הוגנים עם { $players }.
   *[unsure] ייתכן שהמושבים לא הוגנים עם { $players }.
}
finding-unfinished_rate = { $verdict ->
    [over] יותר מדי משחקים לא מסתיימים עם { $players }.
    [within] מספיק משחקים מסתיימים עם { $players }.
   *[unsure] ייתכן שיותר מדי משחקים לא מסתיימים עם { $players }.
}
finding-mean_minutes = { $verdict ->
    [over] המשחק ארוך מדי עם { $players }.
    [within] אורך המשחק סביר עם { $players }.
   *[unsure] ייתכן שהמשחק ארוך מדי עם { $players }.
}
finding-p95_minutes = { $verdict ->
    [over] המשחקים הארוכים נמרחים עם { $players }.
    [within] גם המשחקים הארוכים נסבלים עם { $players }.
   *[unsure] ייתכן שהמשחקים הארוכים נמרחים עם { $players }.
}
finding-mean_gap_seconds = { $verdict ->
    [over] מחכים הרבה זמן לתור עם { $players }.
    [within] לא מחכים הרבה זמן לתור עם { $players }.
   *[unsure] ייתכן שמחכים הרבה זמן לתור עם { $players }.
}
finding-mean_wait_minutes = { $verdict ->
    [over] המנצח מחכה הרבה זמן לסוף המשחק עם { $players }.
    [within] המנצח לא מחכה הרבה זמן עם { $players }.
   *[unsure] ייתכן שהמנצח מחכה הרבה זמן לסוף המשחק עם { $players }.
}
finding-no_choice_rate = { $verdict ->
    [over] יש מעט מדי אפשרויות בחירה עם { $players }.
    [within] יש מספיק אפשרויות בחירה עם { $players }.
   *[unsure] ייתכן שיש מעט מדי אפשרויות בחירה עם { $players }.
}
finding-stuck_rate = { $verdict ->
    [over] נתקעים לעתים קרובות מדי עם { $players }.
    [within] לא נתקעים לעתים קרובות מדי עם { $players }.
   *[unsure] ייתכן שנתקעים לעתים קרובות מדי עם { $players }.
}
finding-p95_longest_drought = { $verdict ->
    [over] עם { $players }, שחקן עלול לעבור תורות רבים בלי להניח קלף.
    [within] עם { $players }, נדיר לעבור תורות רבים בלי להניח קלף.
   *[unsure] עם { $players }, ייתכן שעוברים יותר מדי תורות בלי להניח קלף.
}
finding-p95_largest_hand = { $verdict ->
    [over] מצטברים יותר מדי קלפים ביד עם { $players }.
    [within] לא מצטברים יותר מדי קלפים ביד עם { $players }.
   *[unsure] ייתכן שמצטברים יותר מדי קלפים ביד עם { $players }.
}
finding-overpowered_card = { $verdict ->
    [over] הקלף { $card } חזק מדי עם { $players }.
    [within] הקלף { $card } לא חזק מדי עם { $players }.
   *[unsure] ייתכן שהקלף { $card } חזק מדי עם { $players }.
}
finding-burden_card = { $verdict ->
    [over] הקלף { $card } הוא נטל עם { $players }.
    [within] הקלף { $card } אינו נטל כבד מדי עם { $players }.
   *[unsure] ייתכן שהקלף { $card } הוא נטל עם { $players }.
}
finding-dead_card = { $verdict ->
    [over] הקלף { $card } הוא קלף מת עם { $players }.
    [within] הקלף { $card } מונח מספיק פעמים עם { $players }.
   *[unsure] ייתכן שהקלף { $card } הוא קלף מת עם { $players }.
}
finding-skill = { $verdict ->
    [over] משחק חכם כמעט לא עוזר עם { $players }.
    [within] משחק חכם עוזר עם { $players }.
   *[unsure] ייתכן שמשחק חכם כמעט לא עוזר עם { $players }.
}
finding-cards = { $verdict ->
    [within] עם { $players } אין קלף מת, קלף חזק מדי או קלף שהוא נטל.
    [alone] אין קלף מת.
   *[unsure] עם { $players }, ייתכן שיש קלף מת, קלף חזק מדי או קלף שהוא נטל בין אלה: { $cards }.
}
finding-limit = { $floor ->
    [yes] הסף התחתון הוא { $limit }.
   *[no] הסף הוא { $limit }.
}
finding-open = צריך עוד משחקים כדי לדעת.
finding-no-figure = מעט מדי משחקים שוחקו או הוכרעו, ולכן אי אפשר למדוד את זה.
finding-stopped = יותר מדי משחקים נעצרו אחרי { $turns }, ולכן אי אפשר לדעת. דאגו שהם יסתיימו, או הגדילו את max_turns.
finding-unfinished-count = משחקים שלא הסתיימו נספרים כאילו נגמרו אחרי { $turns }.
finding-finished-length = משחק שמסתיים נמשך בממוצע { $figure }.
finding-among = זה נמצא במשחקים של { $bots }.
finding-bots-at = { $bots } ({ $players })
finding-fine-with = זה תלוי במי שמשחק: עם { $bots } זה תקין.
finding-also-with = זה קורה גם עם { $bots }.
finding-command = { $wider ->
    [yes] הפקודה הזאת נותנת שוב את הנתון. הדוח המשיך לשחק כדי להכריע בשאלה, ולכן הטווח שבו מעט רחב יותר משל הפקודה.
   *[no] הפקודה הזאת נותנת שוב את הנתון.
}
finding-example = הפקודה הזאת משחזרת משחק אחד כזה.
finding-looked-twice = שוחקו עוד משחקים כדי להכריע בשאלה, ולכן הטווח מעט רחב יותר משל הפקודה.
finding-worst = הנתון הגרוע ביותר הוא עם { $players }.
