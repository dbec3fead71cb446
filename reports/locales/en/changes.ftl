## A change: what to do, and what it does

changes-instruction = { $runs_on ->
    [yes] { $move }:
   *[no] { $move }.
}
changes-effects = { $after ->
    [colon] { $effects }.
    [one] With this change, { $effects }.
   *[several] With these changes together, { $effects }.
}
changes-effect = { $way ->
    [falls] { $figure } falls from { $before } to { $after } with { $where }
    [rises] { $figure } rises from { $before } to { $after } with { $where }
    [none] { $figure } falls from { $before } with { $where } to none
    [moot] the question of { $figure } no longer arises
    [unknown] { $figure } cannot be measured with { $where }
   *[is] { $figure } is { $after } with { $where }
}
changes-dealt = { $cleared ->
    [yes] the game can be dealt at every player count
   *[no] the game still cannot be dealt with { $players }
}
changes-among = { $players } among { $bots }
# Each is the subject of changes-effect.
changes-figure = { $metric ->
    [seat_gap] the gap between seats
    [unfinished_rate] the share of unfinished games
    [mean_minutes] the average length
    [p95_minutes] the length of a long game
    [mean_gap_seconds] the wait between turns
    [mean_wait_minutes] the winner's wait
    [no_choice_rate] the share of turns with no choice
    [stuck_rate] the share of turns with nothing to lay
    [p95_longest_drought] the longest run without laying
    [p95_largest_hand] the largest hand
    [worth] the worth of { $card }
    [laid_rate] the share of { $card } copies that are laid
    [skill] the share of skill
    [bite_kept] the bite that is kept
    [early_lead_rate] the early leader's share of wins
    [mean_idle_minutes] the idle time after a knock-out
   *[other] the figure
}
changes-fault = { $topic ->
    [seat_gap] unfair seats
    [unfinished_rate] games that do not end
    [mean_minutes] long games
    [p95_minutes] games that drag
    [mean_gap_seconds] long waits between turns
    [mean_wait_minutes] the winner's long wait
    [no_choice_rate] too few choices
    [stuck_rate] being stuck often
    [p95_longest_drought] long runs without laying
    [p95_largest_hand] large hands
    [overpowered_card] { $card } being overpowered
    [burden_card] { $card } being a burden
    [dead_card] { $card } being a dead card
    [skill] too little skill
    [lost_bite] lost bite
    [invalid] a player count that cannot be dealt
    [early_lead_rate] a runaway leader
    [mean_idle_minutes] long waits after a knock-out
   *[other] another fault
}
changes-clears = { $also ->
    [yes] It also clears { $faults }.
   *[no] It does clear { $faults }.
}
changes-total = The number of cards in the deck goes from { $before } to { $after }.
changes-unconfirmed = It is unconfirmed.
changes-command = This gives the report of that edition:

## Side effects

changes-caution = { $news ->
    [brought] New fault: { $fault }
    [spreads] A fault spreads: { $fault }
    [tipped] Was in doubt, now a fault: { $fault }
    [worsened] Gets worse: { $fault }
   *[may_bring] Risk: { $fault }
}
changes-accepted = You accepted this fault, so the search did not avoid it.
changes-risks = { $count ->
    [1] Risk:
   *[other] Risks:
}
changes-cannot-deal = { $sure ->
    [yes] The game cannot be dealt with { $players }.
   *[no] It may be impossible to deal with { $players }.
}
changes-figures = { $figure }: { $tables }.
changes-from-to = { $known ->
    [both] from { $before } to { $after } with { $where }
    [after] { $after } with { $where }
   *[neither] cannot be measured with { $where }
}
changes-stands = { $figure }: { $now } with { $where }.
changes-quiet = Side effects that are no fault. { $moved }
changes-moved = { $up ->
    [yes] Up with { $players }: { $figures }.
   *[no] Down with { $players }: { $figures }.
}
changes-short = { $metric ->
    [seat_gap] gap between seats
    [unfinished_rate] unfinished games
    [mean_minutes] average length
    [p95_minutes] length of long games
    [mean_gap_seconds] wait between turns
    [mean_wait_minutes] winner's wait
    [no_choice_rate] turns with no choice
    [stuck_rate] turns with nothing to lay
    [p95_longest_drought] longest run without laying
    [p95_largest_hand] largest hand
    [attack_rate] attacks
    [attack_cards_per_100] cards picked up for attacks
    [lead_changes_per_100] lead changes
    [comeback_rate] comebacks
    [early_lead_rate] early leader's wins
    [mean_idle_minutes] idle time after a knock-out
   *[other] { $label }
}
changes-none-seen = { $everywhere ->
    [yes] No side effect was seen in at least { $games } at each player count that it affects.
   *[no] No side effect was seen in at least { $games } where it applies. The other player counts are unchanged.
}
changes-none-yet = No side effect was seen so far, but it was not fully checked.

## Tables

changes-head-fault = Fault
changes-head-fate = Outcome
changes-before = Before
changes-after = After
changes-fault-at = { $fault }, with { $where }
changes-measured = { $figure }; { $limit }
changes-limit = { $floor ->
    [yes] lower limit { $limit }
   *[no] limit { $limit }
}
changes-moot = does not arise
changes-fate = { $fate ->
    [cleared] cleared
    [stays] stays
    [accepted] accepted
   *[open] may stay
}
changes-row = { $after ->
    [yes] { $figure }, after
   *[no] { $figure }, before
}
changes-moved-caption = Figures that moved and are no fault. An empty cell means no clear and sizeable move there, or a figure that is given as a fault or cannot be measured.

## In the report

changes-advice = { $count ->
    [1] A change that cleared it when played:
   *[other] Each of these cleared it when played, the best first:
}
changes-nothing-worked = { $tried ->
    [0] No small change could be tried for it.
    [1] The one small change that was tried did not clear it.
   *[other] Of the { $tried } small changes that were tried, none was shown to clear it.
}
changes-nearest = This came nearest:
changes-see-above = The rest of what it does is given above.
changes-detail = { $figures ->
    [yes] The figures, and the command to try it
   *[no] The command to try it
}
changes-method = Each change was played alone, on fresh deals and with the same bots, at each of this report's player counts that it affects. The skilled bot keeps what it learned from the game as it is.
changes-fix = { $faults ->
    [1] For a wider search, which allows no new fault:
   *[other] Changes that work alone may not work together. To search for one edition that clears every fault:
}
changes-untested = These changes were played only with { $played }. They also hold with { $others }, where they were not tested and may do harm. Leave out --players to test every count.
