roster-bot-fault = הבוט { $bot }: { $problem }
roster-bad-name = בחרו שם שאינו שם של בוט מובנה, בלי פסיק ובלי נקודתיים.
roster-wrong-count = ציינתם { $count } בוטים ל־{ $players }. ציינו בוט אחד לכל המושבים יחד או בוט נפרד לכל מושב, או שנו את --players.
roster-no-habit = המפתח when צריך לבוא עם הרגל: never, first או always_lays.
