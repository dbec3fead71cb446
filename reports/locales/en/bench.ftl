bench-timing = Timing
bench-title = { $count ->
    [1] Speed on 1 thread
   *[other] Speed on { $count } threads
  }
bench-column = { $column ->
    [game] Game
    [bots] Bots
    [games] Games per second
    [turns] Turns per second
   *[digest] Digest
  }
bench-digest = Digest of all: { $digest }
