doubt-title = What the verdict rests on
doubt-lead = The verdict rests on { $doubts }.
doubt-people-differ = Those real games differ from the bots' on { $topics }, and this report is of the bots: see "fairdeck playtests", or Playtests in the studio.
doubt-count-guesses = { $count ->
    [1] 1 guess in the game file
   *[other] { $count } guesses in the game file
}
doubt-guessed-pace = a guessed pace
doubt-timed-pace = a pace from { $real }
doubt-count-readings = { $count ->
    [1] 1 rule that can be read another way
   *[other] { $count } rules that can be read another way
}
doubt-readings = These other readings of the rulebook would change a finding:
doubt-reading = { $about } ({ $name })
doubt-then = Read that way: { $fault }
doubt-move = { $known ->
    [yes] "{ $metric }" with { $players } goes from { $before } to { $after }, a change of { $move }.
   *[no] "{ $metric }" with { $players } goes from { $before } to { $after }.
}
doubt-slips = Where the bots only repeat themselves, this is judged with rare slips.
doubt-more-flips = { $count ->
    [1] 1 more finding changes too.
   *[other] { $count } more findings change too.
}
doubt-quiet = { $count ->
    [1] 1 reading was not seen to change a finding, in at least { $games } games at each player count. It may still move a figure within its limit.
   *[other] { $count } readings were not seen to change a finding, in at least { $games } games at each player count. They may still move a figure within its limit.
}
doubt-unplayed = The reading { $name } could not be tried: { $reason }
doubt-tipping = { $quicker ->
    [yes] "{ $metric }" would be within its limit with { $players } if a turn took under { $seconds }.
   *[no] "{ $metric }" would go over its limit with { $players } if a turn took over { $seconds }.
}
doubt-bots = The players are { $main }, not people. The game was also tried at tables of { $others }, and a fault that only they meet is marked as one to watch.
doubt-audit = This measures each reading more closely:
doubt-others = { $count ->
    [1] 1 further assumption about the rules
   *[other] { $count } further assumptions about the rules
}
doubt-not-dead = No copy of { $card } is left that can never be laid.
doubt-card-gone = { $card } is out of the deck, and its fault goes with it.
