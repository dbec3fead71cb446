score-question = { $question ->
    [fair] Is it fair?
    [ends] Does it end?
    [length] Length
    [waiting] Waiting
    [choices] Lack of choices
    [hand] Hand size
    [cards] Cards
   *[skill] Skill
}
score-about = { $floor ->
    [yes] { $figure }: at least { $limit }
   *[no] { $figure }: at most { $limit }
}
score-of-overpowered_card = Worth of the strongest card
score-of-burden_card = Worth of the weakest card
score-of-dead_card = Copies laid of the least-laid card
score-never-laid = dead copies
score-slips = with slips
score-own-limit = limit { $limit }
score-caption = The small figures are 95% intervals. A mark is the worst of that question's checks, and a note says where a cell shows another figure or other bots.
score-note = { $topic ->
    [p95_minutes] longest games
    [mean_gap_seconds] between turns
    [mean_wait_minutes] the winner
    [no_choice_rate] no choice
    [stuck_rate] stuck
    [p95_longest_drought] without laying
    [dead_card] laid
    [burden_card] weakest
    [overpowered_card] strongest
    [early_lead_rate] early leader
    [mean_idle_minutes] knocked out
   *[other] { $figure }
}
