beside-title = משחקים מוכרים, { $players }
beside-how = את המשחקים המוכרים שיחקו בוטים חובבנים, בקצב של המשחק הזה.
beside-game = { $game } עם { $players }
beside-figure = { $has_card ->
    [yes] { $figure } לקלף { $card } ב־{ $game }
   *[no] { $figure } ב־{ $game }
}
beside-all = { $same ->
    [yes] לשם השוואה: { $figures }.
   *[no] לשם השוואה, עם { $players }: { $figures }.
}
