evidence-seat_gap = הפער בניצחונות בין המושב הטוב (מושב { $best }) למושב הגרוע (מושב { $worst }) הוא { $figure }.
evidence-unfinished_rate = { $figure } מהמשחקים לא מסתיימים בתוך { $turns }.
evidence-redeal_rate = ב־{ $figure } מהחלוקות לא נשאר קלף פתיחה, ומחלקים מחדש.
evidence-mean_minutes = משחק נמשך בממוצע { $figure }.
evidence-p95_minutes = משחק אחד מכל 20 נמשך לפחות { $figure }.
evidence-mean_gap_seconds = שחקן מחכה בממוצע { $figure } בין תור לתור.
evidence-mean_wait_minutes = מי שמסיים ראשון את הקלפים יושב בצד { $figure } בממוצע.
evidence-no_choice_rate = ב־{ $figure } מהתורות אין מה לבחור.
evidence-stuck_rate = ב־{ $figure } מהתורות אין לשחקן קלף שמותר להניח.
evidence-p95_longest_drought = במשחק אחד מכל 20 יש שחקן שלא מניח כלום לפחות { $figure } ברצף.
evidence-p95_largest_hand = במשחק אחד מכל 20 מישהו מחזיק לפחות { $figure }.
evidence-worth = { $in_match ->
    [yes] כשמקבלים בחלוקה קלף { $card } אחד, השינוי בסיכוי לנצח באותו סיבוב הוא { $figure }.
   *[no] כשמקבלים בחלוקה קלף { $card } אחד, השינוי בסיכוי לנצח הוא { $figure }.
  }
evidence-laid_rate = מתוך קלפי { $card } שמגיעים לידי השחקנים, מניחים { $figure }.
evidence-skill = { $bot ->
    [skilled] המיומנות של בוט מיומן היא { $figure }, בסולם שבו 0% פירושו לנצח כמו בוטים שמניחים באקראי, ו־100% פירושו לנצח תמיד.
   *[casual] המיומנות של בוט חובבן היא { $figure }, בסולם שבו 0% פירושו לנצח כמו בוטים שמניחים באקראי, ו־100% פירושו לנצח תמיד.
}
evidence-bite_kept = נשמרו { $figure } מהעוקץ של המשחק המקורי, כלומר מתדירות ההתקפות בין השחקנים ומעוצמתן.
evidence-early_lead_rate = מי שמוביל אחרי הסיבוב הראשון מנצח ב־{ $figure } מהמשחקים.
evidence-mean_idle_minutes = שחקן שהודח מחכה לסוף הסיבוב { $figure } בממוצע.
