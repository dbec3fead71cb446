## One thing changed, as an instruction. Each starts in lower case and has no full stop.

moves-only-with = with { $players } only: { $move }
moves-variant = { $chosen ->
    [yes] play the variant { $name }
   *[no] play without the variant { $name }
  }
moves-set = set { $key } to { $new }
moves-set-instead = set { $key } to { $new } instead of { $old }
moves-unset = leave out { $key }

## The deck

moves-quoted = “{ $name }”
moves-print = { $count ->
    [0] print no { $card } cards instead of { $old }
    [1] print 1 { $card } card instead of { $old }
   *[other] print { $count } { $card } cards instead of { $old }
  }
moves-play-with = { $even ->
    [yes] play with { $count } of the { $old } { $card } cards ({ $each } of each face)
   *[no] play with { $count } of the { $old } { $card } cards
  }
moves-print-each = { $count ->
    [0] print no { $card } cards instead of { $old } of each { $each }
    [1] print 1 { $card } card of each { $each } instead of { $old }
   *[other] print { $count } { $card } cards of each { $each } instead of { $old }
  }
moves-print-uneven = { $count ->
    [1] print 1 { $card } card instead of { $old } ({ $shares })
   *[other] print { $count } { $card } cards instead of { $old } ({ $shares })
  }
moves-share = { $count } of each that shows { $faces }
moves-share-rest = { $alone ->
    [yes] { $count } of each face
   *[no] { $count } of each other face
  }
moves-values = print the cards with { $attribute } { $new } instead of { $old }
moves-from-to = { $first } to { $last }

## Amounts. A use is a noun. Its $card is a card's name, or one of the last two messages here.

moves-instead = { $cards } instead of { $old }
moves-deal = deal { $cards }
moves-amount = { $use }: { $cards }
moves-use-stuck = the draw of a player who does not lay
moves-use-call = the penalty for missing the last-card call
moves-use-penalty = { $named ->
    [yes] { $card }'s penalty
   *[no] the penalty of { $card }
  }
moves-use-draw = { $who ->
    [next] what { $card } makes the next player draw
    [previous] what { $card } makes the previous player draw
    [others] what { $card } makes every other player draw
   *[self] what { $card } makes its own player draw
  }
moves-if = { $what } if { $condition }
moves-every-card = { $last ->
    [yes] a turn's last card
   *[no] every card
  }
moves-any-card = { $last ->
    [yes] a turn's last card (if { $condition })
   *[no] any card (if { $condition })
  }

## New hands, and the end

moves-refills = new hands for a player who runs out: { $new } (instead of { $old })
moves-first-refills = give a player who runs out a new hand: { $new }
moves-no-refills = give no new hand to a player who runs out of cards
moves-and-then = { $first }, then { $second }
moves-end-first-out = end the game when the first player goes out
moves-end-last-left = play on until only one player is left

## A turn

moves-drawn-pass = a player who draws may not lay the drawn card in that turn
moves-drawn-lay = { $must ->
    [yes] a player who draws must lay the drawn card at once, if it is legal
   *[no] a player who draws may lay the drawn card at once, if it is legal
  }
moves-drawn-any = { $must ->
    [yes] a player who draws must then lay a legal card, if they hold any
   *[no] a player who draws may then lay any legal card
  }
moves-top-up = { $on ->
    [yes] top up the hand after each turn, until the pile first runs out
   *[no] stop topping up the hand after each turn
  }
moves-draw-until = { $on ->
    [yes] make a player who does not lay keep drawing until a legal card comes
   *[no] let a player who does not lay draw only { $cards }, instead of drawing until a legal card comes
  }
moves-must-lay = make a player who can lay a card do so
moves-need-not-lay = { $instead ->
    [pick_up] let a player pick up the discards instead of laying, even with a legal card in hand
    [draw] let a player draw instead of laying, even with a legal card in hand
   *[pass] let a player pass instead of laying, even with a legal card in hand
  }
moves-must-lay-some = make a player lay only when they can lay { $cards }

## A card

moves-leaves-game = { $on ->
    [yes] take { $card } out of the game once it is laid
   *[no] put { $card } on the discards once it is laid, instead of out of the game
  }
moves-may-be-last = { $on ->
    [yes] allow { $card } as a player's last card
   *[no] forbid { $card } as a player's last card
  }
moves-match-always = let { $card } go on anything
moves-match-never = { $answers ->
    [yes] allow { $card } only as an answer to a penalty
   *[no] never allow { $card } in a usual turn
  }
moves-match-if = make { $card } legal when { $condition }, and not otherwise
moves-followers = after { $card }, lay { $new } instead of { $old }
moves-run = { $count ->
    [any] any number of cards
    [all] every card that fits
    [1] 1 card
   *[other] up to { $count } cards
  }
moves-new-effects = replace the effects of { $card } ({ $effects })
moves-no-effects = take all the effects off { $card }
moves-drop-effect = remove the effect “{ $effect }” from { $card }

## What a change means at the table. Each is a sentence.

moves-nobody-last = Nobody is left last any more.
moves-somebody-last = One player is now left last, and those who are out wait for the end.
moves-hands-shrink = Hands can now shrink from the first turn.
moves-hands-stay-full = Hands now stay full until the pile first runs out.
moves-can-hold-back = A player can now save any card for later.
moves-never-returns = Once laid, { $card } is never shuffled back into the pile.
moves-limit = { $what ->
    [target] play to { $new } points instead of { $old }
    [rounds] limit the rounds in a match to { $new } instead of { $old }
    [hand_limit] put the hand limit at { $new } cards instead of { $old }
    [most_draws] limit the draws in search of a legal card to { $new } instead of { $old }
    [extra] make the extra cards for wrongly challenging { $card } { $new } instead of { $old }
    [least] make the fewest cards in a { $card } { $new } instead of { $old }
    [most] make the most cards in a { $card } { $new } instead of { $old }
   *[points] make the points of { $card } { $new } instead of { $old }
  }
moves-no-knock-out = knock nobody out: a player who holds { $cards } just draws no further
moves-use-most = the most that { $card } can come to
moves-own-player = its own player
moves-use-effect = { $verb ->
    [draw] what { $card } makes { $name } draw
    [give] what { $card } makes { $name } give
    [discard] what { $card } makes { $name } discard
   *[lay] what { $card } makes { $name } lay
  }
moves-use-place = what each player has as “{ $place }”
moves-pass-locks = { $on ->
    [yes] give a player who passes no more turns in that trick
   *[no] let a player who passes lay later in the same trick
  }
moves-exchange = { $pairs ->
    [0] exchange no cards between rounds
    [1] let only the winner and the last player exchange, and make the number of cards { $cards }
   *[other] make the numbers of cards exchanged between rounds { $cards }, from the winner on
  }
