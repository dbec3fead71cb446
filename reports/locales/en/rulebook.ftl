## Set-up

rulebook-deal = { $cards ->
    [1] Shuffle the 1 card and deal { $hand } to each player.
   *[other] Shuffle the { $cards } cards and deal { $hand } to each player.
  }
rulebook-who-starts = { $players ->
    [1] With 1 player, that player is also the next and the previous one, and there is no other.
   *[other] With { $players } players, seat 1 starts, and play goes clockwise.
  }
rulebook-turn-up = Turn up a card to start the discards.
rulebook-opening-acts = { $acts ->
    [yes] Any draw, penalty, skip or demand on it falls on the first player.
   *[no] It has no effect.
  }
rulebook-opening-reverses = If it reverses the direction, seat { $seat } starts instead, and play goes anticlockwise.
rulebook-opening-limits = It gives no extra turn, moves no hands and burns nothing, and no card follows it at once.
rulebook-opening-names = { $acts ->
    [yes] If it is a card that names or takes on the { $attributes }, the first player names it.
   *[no] If it is a card that names or takes on the { $attributes }, and shows none, the first player names it.
  }
rulebook-opening-stays = { $aside ->
    [yes] It must be { $cards }. Set any other aside, out of the game, and turn up the next. If none is left, deal again.
   *[no] It must be { $cards }. Shuffle any other back and turn up a new one. If none is left, deal again.
  }

## A turn

rulebook-lay-one = Lay one legal card; on an empty table any card is legal.
rulebook-lay-one-but = Lay one legal card; on an empty table any card but { $cards } is legal.
rulebook-must-lay = A player who can lay must.
rulebook-need-not-lay = { $draws ->
    [yes] A player may draw instead of laying.
   *[no] A player may pass instead of laying.
  }
rulebook-must-lay-some = { $draws ->
    [yes] A player who can lay { $cards } must lay some card; anyone else may draw instead.
   *[no] A player who can lay { $cards } must lay some card; anyone else may pass instead.
  }
rulebook-penalty-drawn = { $whole_turn ->
    [yes] A player facing a penalty draws it, which is their whole turn.
   *[no] A player facing a penalty draws it, and then takes a usual turn.
  }
rulebook-penalty-answered = { $must ->
    [yes] A player facing a penalty must answer it if they can, and is rid of it.
   *[no] A player facing a penalty may answer it if they can, and is rid of it.
  }
rulebook-penalty-unanswered = { $whole_turn ->
    [yes] One who does not draws it, which is their whole turn.
   *[no] One who does not draws it, and then takes a usual turn.
  }
rulebook-extra-turns-first = What falls on the next player's turn waits until any extra turns are over.
rulebook-skips-first = Skips are spent first. A penalty or a demand falls on whoever then gets the turn.
rulebook-no-hands-move = No hands move if the player has just laid their last card, or has nobody to play with.
rulebook-only-top-names = Of several cards that follow a card, only the one left on top can name a value.
rulebook-no-second-run = The last of several cards that follow a card cannot start another such run, unless it gives another go.
rulebook-new-pile = When the pile is empty, the discards other than the top card become a new pile.
rulebook-draw-waived = If there is still nothing to draw, the draw is waived.
rulebook-top-up = After each turn the player tops up to { $cards }, until the pile first runs out.
rulebook-call = { $count ->
    [0] A player who lays down to one card must call it. The call is missed { $chance } of the time, which costs nothing.
   *[other] A player who lays down to one card must call it. The call is missed { $chance } of the time, which costs { $cards }.
  }

## Drawing. $follows is yes where a card should have followed another, and no in a usual turn.

rulebook-draws-nothing = { $follows ->
    [yes] A player who lays none draws nothing, and passes.
   *[no] A player who does not lay draws nothing, and passes.
  }
rulebook-draws = { $follows ->
    [yes] A player who lays none draws { $cards }
   *[no] A player who does not lay draws { $cards }
  }
rulebook-draws-until = { $follows ->
    [yes] A player who lays none draws { $cards }, again and again until such a card comes
   *[no] A player who does not lay draws { $cards }, again and again until a legal one comes
  }
rulebook-drawn-pass = { $drawing }, and the turn passes.
rulebook-drawn-lay = { $must ->
    [yes] { $drawing }, and then must lay { $card }.
   *[no] { $drawing }, and then may lay { $card }.
  }
rulebook-drawn-card = { $follows ->
    [yes] a drawn card, if it is such a card
   *[no] a drawn card, if it is a legal one
  }
rulebook-any-card = { $follows ->
    [yes] any such card
   *[no] any legal card
  }
rulebook-drawn-forced = They must if they can lay { $cards }.

## A card

rulebook-only-answers = Can be laid only to answer a penalty.
rulebook-never-laid = Can never be laid.
rulebook-goes-on-anything = Goes on anything.
rulebook-goes-on-nothing = Goes on no card, except when any card is legal.
rulebook-goes-on = Goes on { $cards }.
rulebook-goes-on-either = Goes on { $first }, or on { $second }.
rulebook-same-card = a card of the same { $ways }
rulebook-legal-if = Can be laid if { $condition }.
rulebook-unless-holding = { $answers ->
    [yes] Except as an answer, you may not lay it while you hold { $cards }.
   *[no] You may not lay it while you hold { $cards }.
  }
rulebook-not-last = It cannot be your last card.
rulebook-leaves-game = It leaves the game once laid.
rulebook-not-top = It does not count as the top card.
rulebook-names = Name the { $attribute } that it counts as.
rulebook-takes-on = { $releases ->
    [yes] It takes on the top card's { $attribute }; if there is none, or any card is legal, name one.
   *[no] It takes on the top card's { $attribute }; if there is none, name one.
  }
rulebook-trigger = Whenever you lay { $cards }: { $effects }
rulebook-trigger-muted = This does not hold for a card that follows another with no effect of its own.

## What a card does. Each is a clause, of which the first two make a sentence.

rulebook-plainly = { $clause }.
rulebook-provided = { $about ->
    [card] If { $condition }, { $clause }.
    [table] If you lay it when { $condition }, { $clause }.
   *[both] If, as you lay it, { $condition }, then { $clause }.
  }
rulebook-and-also = { $first }, and { $second }
rulebook-answers = { $anyway ->
    [yes] it can answer the penalty of { $cards }, even where it would not be legal
   *[no] it can answer the penalty of { $cards }
  }
rulebook-penalty = { $adds ->
    [yes] the next player faces a penalty of { $cards }, added to any penalty that its player is answering or has just set
   *[no] the next player faces a penalty of { $cards }
  }
rulebook-no-cards = no cards
rulebook-effect-draw = { $who ->
    [next] the next player draws { $cards }
    [previous] the previous player draws { $cards }
    [others] every other player draws { $cards }
   *[self] its player draws { $cards }
  }
rulebook-idle-reverse = { $players ->
    [1] the direction of play reverses, which changes nothing with 1 player
   *[other] the direction of play reverses, which changes nothing with { $players } players
  }
rulebook-action-skip = the next player loses a turn
rulebook-action-reverse = the direction of play reverses
rulebook-action-extra_turn = its player gets an extra turn
rulebook-action-flip_order = the order flips between ascending and descending
rulebook-action-ascending = the order becomes ascending
rulebook-action-descending = the order becomes descending
rulebook-action-release = any card is legal until a new top card is laid
rulebook-action-burn = all the discards, this card too, leave the game
rulebook-action-burn_beneath = the discards beneath this card leave the game
rulebook-action-pass_hands = every hand passes to the next player
rulebook-action-pass_hands_either_way = every hand passes one seat, to the side that its player picks
rulebook-action-swap_hands = its player swaps hands with a player of their choice
rulebook-skips = the next { $count } turns are skipped
rulebook-draws-and-skips = the next player draws { $cards } and loses a turn
rulebook-you-add = the next player faces a penalty of { $cards }, on top of any that you are answering or have just set
rulebook-you-draw = draw { $cards }
rulebook-you-extra_turn = take another turn
rulebook-you-pass_hands_either_way = choose left or right: everyone passes their hand to the player on that side
rulebook-you-swap_hands = swap hands with a player of your choice
rulebook-then-self = { $optional ->
    [yes] you may follow it with { $cards }
   *[no] if you can, you must follow it with { $cards }
  }
rulebook-then-next = { $optional ->
    [yes] as their turn, the next player may lay { $cards }
   *[no] as their turn, the next player must lay { $cards }
  }

## The cards that follow a card

rulebook-keep-to-way = They must all go the same way as the first.
rulebook-further = { $run }, each only if { $condition }.
rulebook-run = { $count ->
    [any] More such cards may follow, one by one
    [all] All other such cards in the hand must then follow, one by one
   *[other] More such cards may follow, one by one, up to { $count } in all
  }
rulebook-lowest-first = Of the cards that could go, the one with the lowest { $attribute } goes first.
rulebook-follower-acts = { $acts ->
    [each] That card has its own effect, but brings on no more cards.
    [yes] That card has its own effect.
   *[no] That card has no effect of its own.
  }
rulebook-run-acts = { $acts ->
    [each] Each of them has its own effect, but brings on no more cards.
    [yes] Only the last of them has its own effect.
   *[no] They have no effects of their own.
  }
rulebook-else-draw = { $who ->
    [next] If they lay none, they draw as usual.
   *[self] If you lay none, draw as usual.
  }
rulebook-else-usual-turn = A player who lays none takes a usual turn.
rulebook-else-loses-turn = A player who lays none loses the turn.

## The end

rulebook-refills = A player who runs out of cards draws a new hand: { $hands }. Running out once more is going out.
rulebook-and-then = { $first }, then { $second }
rulebook-goes-out = A player who ends a turn with no cards goes out.
rulebook-winner = { $goes_on ->
    [yes] The first player out wins, and play goes on until one player is left.
   *[no] The first player out wins, and the game ends.
  }
rulebook-turn-limit = A game still going after { $turns } counts as unfinished.
