start-lead = Change a card, and see at once what it does to the game.
start-own = Your games
start-shipped = Games that come with fairdeck
start-about = { $about } For { $players }.
start-file = { $kind ->
    [broken] { $file }, which has a mistake to mend
    [edition] An edition of { $game }, in { $file }
   *[game] { $file }
  }
start-new = A new game
start-name = The game's name
start-template = Start from
start-copy-of = A copy of { $game }
start-create = Create
start-created = Your game is in { $file }.
start-list = A card list
start-drop = Drop a spreadsheet here, or choose one
start-drop-hint = Excel or CSV, with a row for each card and a column for its count. You see how it was read before anything changes.
start-folder = Games are read from and saved in { $folder }
