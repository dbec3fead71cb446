bench-timing = מודדים זמן
bench-title = { $count ->
    [1] המהירות בתהליכון אחד
   *[other] המהירות ב־{ $count } תהליכונים
  }
bench-column = { $column ->
    [game] משחק
    [bots] בוטים
    [games] משחקים בשנייה
    [turns] תורות בשנייה
   *[digest] חתימה
  }
bench-digest = החתימה של כולם: { $digest }
