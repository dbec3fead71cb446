finding-seat_gap = { $verdict ->
    [over] עם { $players }, סדר הישיבה נותן יתרון לא הוגן.
    [within] עם { $players }, סדר הישיבה לא נותן יתרון של ממש.
   *[unsure] עם { $players }, ייתכן שסדר הישיבה נותן יתרון לא הוגן.
}
finding-unfinished_rate = { $verdict ->
    [over] עם { $players }, יותר מדי משחקים לא מסתיימים.
    [within] עם { $players }, מספיק משחקים מסתיימים.
   *[unsure] עם { $players }, ייתכן שיותר מדי משחקים לא מסתיימים.
}
finding-mean_minutes = { $verdict ->
    [over] עם { $players }, המשחק ארוך מדי.
    [within] עם { $players }, אורך המשחק סביר.
   *[unsure] עם { $players }, ייתכן שהמשחק ארוך מדי.
}
finding-p95_minutes = { $verdict ->
    [over] עם { $players }, המשחקים הארוכים נמרחים.
    [within] עם { $players }, גם המשחקים הארוכים נסבלים.
   *[unsure] עם { $players }, ייתכן שהמשחקים הארוכים נמרחים.
}
finding-mean_gap_seconds = { $verdict ->
    [over] עם { $players }, מחכים הרבה זמן לתור.
    [within] עם { $players }, לא מחכים הרבה זמן לתור.
   *[unsure] עם { $players }, ייתכן שמחכים הרבה זמן לתור.
}
finding-mean_wait_minutes = { $verdict ->
    [over] עם { $players }, המנצח מחכה הרבה זמן לסוף המשחק.
    [within] עם { $players }, המנצח לא מחכה הרבה זמן.
   *[unsure] עם { $players }, ייתכן שהמנצח מחכה הרבה זמן לסוף המשחק.
}
finding-no_choice_rate = { $verdict ->
    [over] עם { $players }, יש מעט מדי אפשרויות בחירה.
    [within] עם { $players }, יש מספיק אפשרויות בחירה.
   *[unsure] עם { $players }, ייתכן שיש מעט מדי אפשרויות בחירה.
}
finding-stuck_rate = { $verdict ->
    [over] עם { $players }, נתקעים לעיתים קרובות מדי.
    [within] עם { $players }, לא נתקעים לעיתים קרובות מדי.
   *[unsure] עם { $players }, ייתכן שנתקעים לעיתים קרובות מדי.
}
finding-p95_longest_drought = { $verdict ->
    [over] עם { $players }, שחקן עלול לעבור תורות רבים בלי להניח קלף.
    [within] עם { $players }, נדיר לעבור תורות רבים בלי להניח קלף.
   *[unsure] עם { $players }, ייתכן שעוברים יותר מדי תורות בלי להניח קלף.
}
finding-p95_largest_hand = { $verdict ->
    [over] עם { $players }, מצטברים יותר מדי קלפים ביד.
    [within] עם { $players }, לא מצטברים יותר מדי קלפים ביד.
   *[unsure] עם { $players }, ייתכן שמצטברים יותר מדי קלפים ביד.
}
finding-overpowered_card = { $verdict ->
    [over] עם { $players }, קלף { $card } חזק מדי.
    [within] עם { $players }, קלף { $card } לא חזק מדי.
   *[unsure] עם { $players }, ייתכן שקלף { $card } חזק מדי.
}
finding-burden_card = { $verdict ->
    [over] עם { $players }, קלף { $card } הוא נטל.
    [within] עם { $players }, קלף { $card } אינו נטל כבד מדי.
   *[unsure] עם { $players }, ייתכן שקלף { $card } הוא נטל.
}
finding-dead_card = { $verdict ->
    [over] עם { $players }, קלף { $card } הוא קלף מת.
    [within] עם { $players }, מניחים מספיק קלפי { $card }.
   *[unsure] עם { $players }, ייתכן שקלף { $card } הוא קלף מת.
}
finding-skill = { $verdict ->
    [over] עם { $players }, המיומנות כמעט לא עוזרת לנצח.
    [within] עם { $players }, המיומנות עוזרת לנצח.
   *[unsure] עם { $players }, ייתכן שהמיומנות כמעט לא עוזרת לנצח.
}
finding-cards = { $verdict ->
    [within] עם { $players } אין קלף מת, קלף חזק מדי או קלף שהוא נטל.
    [alone] אין קלף מת.
   *[unsure] עם { $players }, ייתכן שאחד או יותר מהקלפים האלה הוא קלף מת, חזק מדי או נטל: { $cards }.
}
finding-limit = { $floor ->
    [yes] הסף התחתון הוא { $limit }.
   *[no] הסף הוא { $limit }.
}
finding-open = { $pace ->
    [yes] הקצב לא ידוע מספיק כדי להכריע. מדדו עוד משחקים אמיתיים, ובחלקם ספרו את התורות.
   *[no] צריך עוד משחקים כדי לדעת.
  }
finding-no-figure = אין מספיק משחקים, או אין מספיק משחקים עם מנצח, כדי למדוד את זה.
finding-stopped = יותר מדי משחקים נעצרו אחרי { $turns }, ולכן אי אפשר לדעת. דאגו שהם יסתיימו, או הגדילו את max_turns.
finding-unfinished-count = משחקים שלא הסתיימו נספרים כאילו נגמרו אחרי { $turns }.
finding-finished-length = משחק שמסתיים נמשך בממוצע { $figure }.
finding-among = זה נמצא במשחקים של { $bots }.
finding-learned-elsewhere = הם למדו לשחק בשולחן של { $players }, ולכן לפני שמשנים משהו כדאי לבדוק זאת בדוח על מספר השחקנים הזה בלבד.
finding-bots-at = { $only ->
    [yes] { $bots } (רק כשיש { $players })
   *[no] { $bots } ({ $players })
}
finding-fine-with = זה תלוי במי שמשחק: עם { $bots } זה תקין.
finding-also-with = זה קורה גם עם { $bots }.
finding-command = { $wider ->
    [yes] הפקודה הזאת מחשבת שוב את הנתון. הטווח שבדוח רחב יותר מזה שהפקודה תציג, כי הדוח בוחר בעצמו מתי להפסיק לשחק.
   *[no] הפקודה הזאת מחשבת שוב את הנתון.
}
finding-example = הפקודה הזאת משחזרת משחק אחד כזה.
finding-looked-twice = הטווח רחב יותר מזה שהפקודה תציג, כי הדוח בוחר בעצמו מתי להפסיק לשחק.
finding-worst = המצב הגרוע ביותר הוא עם { $players }.
finding-lost_bite = { $verdict ->
    [over] עם { $players }, המשחק איבד את העוקץ.
    [within] עם { $players }, נשאר במשחק מספיק עוקץ.
   *[unsure] עם { $players }, ייתכן שהמשחק איבד את העוקץ.
}
finding-original = { $is_own ->
    [yes] המשחק המקורי הוא { $file } כפי שהוא כתוב, בלי השינויים שלכם.
   *[no] המשחק המקורי הוא { $file }, שהמשחק הזה מבוסס עליו.
}
finding-fall = { $figure }: { $after }, במקום { $before }.
finding-gentler = אם אתם רוצים משחק עדין יותר, אפשר לכבות את האזהרה: קבעו את { $key } ל־0.
finding-early_lead_rate = { $verdict ->
    [over] עם { $players }, מי שמוביל בהתחלה כמעט תמיד מנצח.
    [within] עם { $players }, המשחק עדיין פתוח אחרי הסיבוב הראשון.
   *[unsure] עם { $players }, ייתכן שמי שמוביל בהתחלה כמעט תמיד מנצח.
}
finding-mean_idle_minutes = { $verdict ->
    [over] עם { $players }, שחקנים שהודחו יושבים בצד הרבה זמן.
    [within] עם { $players }, שחקנים שהודחו לא יושבים בצד הרבה זמן.
   *[unsure] עם { $players }, ייתכן ששחקנים שהודחו יושבים בצד הרבה זמן.
}
