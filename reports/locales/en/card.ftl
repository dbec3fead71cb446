card-intro = With { $players }. A card's worth is how much being dealt one changes the chance of winning. The deal is random, which makes that a fair test.
card-worth = Worth
card-worth-axis = change in the chance of winning, in points
card-when = When it is laid
card-stage = On average, { $figure } of the way to the win.
card-laid = { $figure } of copies get laid.
card-hurts = Whom it hurts
card-harmless = It costs next to no cards or turns.
card-cost = { $cost ->
    [cost_next] The next player picks up { $figure }.
    [cost_others] The rest pick up { $figure } in all.
    [cost_self] Its own player picks up { $figure }.
   *[turns_taken] Other players lose { $figure }.
}
card-turns-lead = Turns the lead?
card-lead = { $verdict ->
    [over] Yes: the lead follows it { $figure } of the time.
    [within] Not especially: the lead follows it { $figure } of the time.
    [unsure] Perhaps: the lead follows it { $figure } of the time.
   *[plain] The lead follows it { $figure } of the time.
}
card-without = The game without it
card-without-chart = What taking it out does to the length
card-elsewhere = These figures are with { $players }, where it is in the deck.
card-notes = What a card costs is the average for each time that it is laid. Taking a card out removes every copy, which also makes the deck smaller.
card-lead-note = The lead follows a card if its player was not alone in the lead before, and is by their next turn. A card turns the lead if that happens over { $times } times as often as after { $card }, the card that is laid most. That may come from when it is laid as much as from what it does.
card-removals = The game without each card
card-removed = Without
card-table = Every card's figures with { $players }
