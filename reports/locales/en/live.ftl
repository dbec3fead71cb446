live-name = Live figures
live-stage = { $stage ->
    [waiting] Playing the first games…
    [stale] The struck-out figures are for earlier settings. New ones are on their way…
    [stuck] The figures cannot go on as things stand.
    [rough] Rough, from { $games }. Playing more…
    [settled] Settled, from { $games }. Now trying other bots…
    [surveyed] Settled, from { $games }. Now looking for remedies…
   *[done] Settled, from { $games }.
  }
live-scorecard = Scorecard
live-caption = The small figures are 95% intervals. A mark is the worst of that question's checks, for the bots that you chose.
live-since = Since the starting point:
live-changed = { $short ->
    [yes] { $name }, from { $before } to { $after }
   *[no] a change to { $name }
  }
live-more-changes = and { $count } more
live-same-rules = no rule differs.
live-differences = A purple figure is the difference from the starting point, with its 95% interval. Under a percentage it is in points. It is bold where that interval leaves out 0. Elsewhere the change may have done nothing.
live-start-here = Make this the starting point
live-faults = Faults and remedies
live-no-fault = { $open ->
    [yes] No fault is sure, but some figures are too near their limits to tell. A report plays more games.
   *[no] These games show no fault.
  }
live-remedies-coming = Remedies are being tried, which takes about a minute. They appear here if you change nothing meanwhile.
live-other-remedies = { $count ->
    [1] Another remedy
   *[other] { $count } other remedies
  }
live-figures = The figures
live-apply = Apply
live-applied = Applied. Undo takes it back.
live-watch-stall = Step through a game that did not end
live-charts = Charts
live-chart-count = At a table of
live-chart-key = A thin black line is the 95% interval.
live-chart-start = A purple mark is the starting point.
live-lengths = How long a game takes
live-lengths-note = The share of games by their minutes. The last bar has all longer games, and any that did not end.
live-seats = Who wins
live-seats-note = The dashed line is an equal share.
live-worth-note = How being dealt one moves a player's chance to win.
live-basis = What this rests on
live-rests-on = Bots do not play quite as people do. Before you print, run the full report: it plays more games, and tries the other readings of the rulebook.
live-difference-key = difference from the starting point
live-to-faults = { $count ->
    [1] 1 fault ↓
   *[other] { $count } faults ↓
  }
live-pace-guessed = The minutes rest on a guess of { $seconds } a turn. Time a real game, and enter it under Playtests.
