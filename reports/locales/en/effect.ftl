effect-without = without { $variant }
effect-overridden = Your own values for { $keys } override it.
effect-partly-overridden = Your own values for { $keys } still hold.
effect-verdict = { $verdict ->
    [matters] matters
    [too_small_to_matter] too small to matter
    [cannot_tell] cannot tell
   *[not_played] not played
  }
effect-not-played = Not played: { $reason }
effect-nothing = It changes nothing: both sides play the very same games.
effect-too-small = Too small to matter for length, endings or the gap between seats.
effect-move = { $metric ->
    [mean_minutes] average length { $move }
    [p95_minutes] length of a long game (1 in 20) { $move }
    [unfinished_rate] unfinished games { $move }
    [seat_gap] gap between best and worst seat { $move }
   *[other] { $label } { $move }
  }
effect-matters = It matters: { $moves }.
effect-open = Cannot tell: { $moves }.
effect-unknown = Cannot tell.
effect-games-needed = About { $games } games would probably settle it.
effect-cut-short = Too many games are unfinished to compare their length. Make them end, or raise max_turns.
effect-no-advice = These games do not show how many more would settle it.
effect-without-slips = Without slips they repeat themselves.
effect-paces = The two sides have different paces, so minutes differ for that reason too: a turn takes { $own } against the base's { $base }.
effect-turn-limit = Unfinished games differ only because the two sides reach the turn limit at different times.
effect-base = (the base itself)
effect-verdict-heading = Verdict
effect-axis = change in { $unit }; grey is too small to matter
effect-before = Base
effect-after = Changed
effect-difference = Difference
effect-change = Change
effect-every-figure = Every figure for { $change }
effect-rule = Each figure is how far the change moves it from the base, with a 95% interval. A change matters if it moves a length by { $change } or a rate by { $rate } (the gap between seats, twice that). Verdicts use wider intervals, since luck has more chances among many comparisons.
effect-still-open = The size of the effect is still open for { $changes }.
effect-unplayed = Not played: { $changes }.
