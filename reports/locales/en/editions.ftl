editions-new = Save an edition
editions-new-hint = A copy of the game as it is now, with the variants that are on, in a file of its own.
editions-name = The edition's name
editions-note = A note: what does it try?
editions-save = Save the edition
editions-saved = The edition is in { $file }.
editions-own = Save as a new game
editions-own-hint = { $shipped ->
    [yes] A game that comes with fairdeck is never changed. Under a name of your own, it gets a file that Save writes to.
   *[no] It gets a file and editions of its own. This game's file stays as it is.
  }
editions-save-as = Save the game
editions-name-it = A game that comes with fairdeck has no file for Save to write to. Save it as a new game, and it has one. An edition keeps a copy too.
editions-side-by-side = Side by side
editions-none = There are no editions yet. Save one before you try something bold, and you can always come back to it.
editions-edition = Edition
editions-now = The game as it is now
editions-deck = The deck
editions-against = Against the game as it is now
editions-figure = { $figure }, with { $players }
editions-go-back = Go back to this
editions-went-back = The game is now as in { $name }. Undo takes you back again.
editions-rank = Play and rank them
editions-rank-hint = A ranking is shown only while the game and its editions stay as they were played.
editions-base = "The base" is the game as it is now. The small figures are 95% intervals.
editions-details = Every figure behind this ranking
editions-original = { $shipped ->
    [yes] The game as shipped
   *[no] The saved file
  }
editions-rank-again = Rank them again, with { $times } times the games
