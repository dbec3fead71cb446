beside-title = Familiar games, { $players }
beside-how = The familiar games were played by casual bots, at this game's pace.
beside-game = { $game } with { $players }
beside-figure = { $has_card ->
    [yes] { $figure } for { $card } in { $game }
   *[no] { $figure } in { $game }
}
beside-all = { $same ->
    [yes] For comparison: { $figures }.
   *[no] For comparison, with { $players }: { $figures }.
}
