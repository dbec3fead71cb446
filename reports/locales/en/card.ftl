card-intro = With { $players }. A card's worth is how much being dealt one changes the chance of winning. The deal is random, which makes that a fair test.
card-in-match = Here, winning means winning the round, not the whole match.
card-worth-axis = change in the chance of winning, in points
card-hurts = Whom laying it hurts
card-harmless = next to nobody
card-lead = { $verdict ->
    [over] It turns the lead.
    [within] It does little to turn the lead.
   *[unsure] It may turn the lead.
}
card-without = What if it is taken out? { $effect }
card-without-chart = What taking it out does to the length
card-elsewhere = These figures are with { $players }, where it is in the deck.
card-notes = The race lasts until the first player is out. What a card costs is the average for each time that it is laid, so answers and an empty pile lower it. Taking a card out removes every copy, which also makes the deck smaller.
card-lead-note = A player takes the lead if they were not alone in it before laying the card, and are by their next turn. A card turns the lead if that is more than { $more } likelier than after { $card }, the card that is laid most. That may come from when it is laid as much as from what it does.
card-removals = The game without each card
card-removed = Without
card-tables = Every card's figures, at each player count
card-needed = The game cannot be played without it.
card-usual = It is the card that is laid most, so the others are held against it.
