## The deal

replay-redeals = { $count ->
    [1] The cards were dealt again 1 time, for want of an opening card.
   *[other] The cards were dealt again { $count } times, for want of an opening card.
  }
replay-event-dealt = Seat { $seat } is dealt: { $cards }.
replay-turned-up = { $aside ->
    [yes] Turned up and set aside: { $cards }.
   *[no] Turned up and shuffled back: { $cards }.
  }
replay-event-opened = The opening card is { $cards }.
replay-last-starts = The direction of play reverses, so the last seat starts: seat { $seat }.

## The start of a turn

replay-turn = Turn { $turn }, seat { $seat }, on { $top }.
replay-no-top = nothing
replay-top-named = { $card } as { $value }
replay-top-order = { $descending ->
    [yes] { $card } (descending)
   *[no] { $card } (ascending)
  }
replay-top-released = { $card } (any card goes)
replay-faces-penalty = Faces the penalty of { $card }.
replay-bound = Bound by { $card }.
replay-holds = Holds: { $cards }.
replay-nothing = nothing

## What a player does

replay-event-laid = Seat { $seat } lays { $cards }.
replay-event-drew = Seat { $seat } draws: { $cards }.
replay-event-penalised = Seat { $seat } draws as a penalty: { $cards }.
replay-event-topped_up = Seat { $seat } tops up with: { $cards }.
replay-event-refilled = Seat { $seat } takes a new hand: { $cards }.
replay-event-fined = Seat { $seat } draws for the missed call: { $cards }.
replay-event-waived = Seat { $seat } should draw, but no card is left.
replay-event-skipped = Seat { $seat } loses a turn.
replay-event-went_out = Seat { $seat } goes out.
replay-event-missed_call = Seat { $seat } is down to one card and misses the call.
replay-event-emptied = { $count ->
    [1] Seat { $seat } empties their hand for the first time.
    [2] Seat { $seat } empties their hand for the second time.
    [3] Seat { $seat } empties their hand for the third time.
   *[other] Seat { $seat } has now emptied their hand { $count } times.
}
replay-event-reshuffled = The discards are shuffled into a new pile of { $count }.
replay-passed = Seat { $seat } passes.
replay-declined = { $prompt ->
    [answer] Seat { $seat } could answer the penalty, but takes it.
    [drawn] Seat { $seat } could lay now, but does not.
    [follow] Seat { $seat } could lay more, but stops.
    [block] Seat { $seat } could block it, but does not.
    [jump] Seat { $seat } could jump in, but does not.
    [challenge] Seat { $seat } could challenge the penalty, but takes it.
    [quit] Seat { $seat } lays nothing, and stays in.
   *[other] Seat { $seat } chooses not to lay.
  }

## What a card does

replay-named = { $card } counts as { $value }.
replay-free-penalty = { $card } sets a penalty that costs nothing.
replay-penalty-waits = A penalty of { $cost } is waiting.
replay-penalty-next = The next player faces a penalty of { $cost }.
replay-a-turn = a turn
replay-order = { $descending ->
    [yes] The order is now descending.
   *[no] The order is now ascending.
  }
replay-reverse = The direction of play reverses.
replay-extra-turn = Seat { $seat } gets an extra turn.
replay-release = Any card is legal until a new top card is laid.
replay-burn = { $beneath ->
    [yes] The discards beneath it leave the game.
   *[no] The discards leave the game.
  }
replay-leaves-game = { $card } leaves the game.
replay-passed-hands = { $right ->
    [yes] Every hand passes one seat right (anticlockwise).
   *[no] Every hand passes one seat left (clockwise).
  }
replay-passed-over = { $right ->
    [yes] Every hand passes to the nearest player on the right (anticlockwise).
   *[no] Every hand passes to the nearest player on the left (clockwise).
  }
replay-swapped-hands = Seat { $seat } swaps hands with seat { $other }.

## The end

replay-ends = { $finished ->
    [yes] The game ends after { $turns }.
   *[no] The game is unfinished after { $turns }.
  }
replay-endless-turn = The last turn would not end: its cards keep setting each other off.
replay-wins = Seat { $seat } wins.
replay-no-winner = Nobody has won.
replay-is-last = Seat { $seat } is last.

## The page, and the heading in a terminal

replay-heading = { $game }, game { $index } of seed { $seed }, played by { $bots }
replay-title = { $game }: replay of one game
replay-chart = Cards still to shed
replay-with-refills = The cards to shed include the new hands still to come.
replay-turning-points = Turning points
replay-point = Turn { $turn }: { $text }
replay-takes-lead = Seat { $seat } takes the lead, with { $cards } to shed.
replay-big-draw = Seat { $seat } takes { $count } cards.
replay-last-laid = Nobody lays a card after this turn.
replay-stopped = Play is stopped here. Cards are still held by { $seats }.
replay-many-leads = The lead was taken { $count } times. The last { $shown } are listed.
replay-turn-by-turn = Turn by turn
replay-deal = The deal
replay-turns = Turns { $first } to { $last }
replay-turn-column = Turn
replay-on = On { $top }.
replay-play-column = What happened
replay-left-column = Cards left
replay-hands = The hands in these turns
replay-hand-column = Hand at the start of the turn
replay-idle = Nobody lays or draws a card.
replay-left-out = { $turns } are in { $file }.
replay-one-game = This is one game. It shows how the rules play, and not how often anything happens.
replay-repeat = How to get this game again
replay-whose = { $turn } (seat { $seat })
replay-did-discarded = { $name } discards: { $cards }.
replay-did-blocked = { $name } blocks it with { $cards }, so it does nothing.
replay-did-gave = { $name } hands over: { $cards }.
replay-did-received = { $name } gets: { $cards }.
replay-did-dropped = The hand goes beneath the discards: { $cards }.
replay-did-shuffled_in = { $name } now holds: { $cards }.
replay-did-picked = { $name } chooses { $other }.
replay-did-jumped_in = { $name } jumps in, so that card has no effect.
replay-did-must_miss = { $name } now has { $turns } to sit out.
replay-did-missed_turn = { $name } loses a turn.
replay-did-goes_next = { $name } counts as the next player.
replay-did-challenged = { $name } challenges { $other }.
replay-did-caught = { $name } was bluffing.
replay-did-cleared = { $name } was not bluffing.
replay-did-at_limit = { $name } is at the hand limit, and draws no further.
replay-did-knocked_out = { $name } holds { $count } cards, and is knocked out.
replay-did-quit = { $name } quits the round.
replay-did-round_won = { $count ->
    [0] { $name } wins the round.
   *[other] { $name } wins the round by lot, after a tie.
  }
replay-did-new_round = Round { $count }.
replay-did-starts = { $name } starts.
replay-scored = Points in each hand, by seat: { $points }. Totals: { $totals }.
replay-seat = seat { $seat }
replay-pays-turns = The penalty costs this turn.
replay-hands-shuffled = All hands are shuffled together and dealt again.
replay-binds-all = Its demand holds until the turn has come back round.
replay-copies = It copies the effects of the card before it, if that has any.
replay-jumps = Has jumped in.
replay-match = Rounds scored: { $rounds }. Totals, by seat: { $totals }.
replay-by-lot = The tie is settled by lot.
replay-endless-match = Nobody reached the target.
replay-until = { $cards }, again and again until the right card comes
replay-named-by = Seat { $seat } names { $value } for { $card }.
replay-nobody-out = { $why ->
    [quit] No player is left to take a turn, so the round ends with nobody out.
    [pile] The pile has run out, so the round ends with nobody out.
   *[idle] The pile is empty and no more cards are being laid, so the round ends with nobody out.
  }
replay-counted = The hands are counted. By seat: { $points }.
replay-did-picked_up = { $name } picks up the discards: { $cards }.
replay-did-made_to_pick_up = { $name } has to pick up the discards: { $cards }.
replay-did-dealt_aside = { $name } is dealt, as “{ $place }”: { $cards }.
replay-did-laid_out = { $name } lays out, as “{ $place }”: { $cards }.
replay-did-uses_place = { $name } plays from “{ $place }”: { $cards }.
replay-did-turned_over = { $name } turns over { $cards }.
replay-did-trick_won = The trick is over. Its cards leave the game, and { $other } leads.
replay-did-finished = { $name } takes place { $place }.
replay-scored-places = Points for the places, by seat: { $points }. Totals: { $totals }.
replay-finishers = The seats, from first to last: { $seats }.
replay-top-of-play = { $card } (in the play { $cards })
