## Set-up

rulebook-deal = { $cards ->
    [1] Shuffle the 1 card and deal { $hand } to each player. The rest, face down, are the pile.
   *[other] Shuffle the { $cards } cards and deal { $hand } to each player. The rest, face down, are the pile.
  }
rulebook-choose-first = Choose who goes first. Play goes clockwise.
rulebook-who-starts = { $players ->
    [1] With 1 player, you are your own next and previous player, and there are no others.
   *[other] With { $players } players, seat 1 starts, and play goes clockwise.
  }
rulebook-turn-up = Turn up an opening card from the pile, to start the discards.
rulebook-order-starts = The order starts out ascending: from low to high.
rulebook-opening-acts = { $acts ->
    [yes] Whatever the opening card would make a player do, such as draw or lose a turn, falls on the first player.
   *[no] The opening card has no effect.
  }
rulebook-opening-reverses = If the opening card reverses the direction, the player on the first player's right starts instead, and play goes anticlockwise.
rulebook-opening-limits = The opening card gives no extra turn, moves no hands, takes no cards out of the game, and has no card laid straight after it.
rulebook-opening-names = { $acts ->
    [yes] If the opening card is one whose { $attributes } can be chosen, the first player chooses.
   *[no] If the opening card is one whose { $attributes } can be chosen, and it shows none, the first player chooses.
  }
rulebook-opening-stays = { $aside ->
    [yes] Keep going until you get { $cards }. Put the others aside, out of the game.
   *[no] Keep going until you get { $cards }. Shuffle the others back in.
  }
rulebook-deal-again = If the pile has no such card, deal again.

## A turn

rulebook-lay-one = On your turn, lay one card on the discards. It has to fit: each card's rule says when it does.
rulebook-top-card = The top card is the last card laid on the discards.
rulebook-top-card-only = The top card is the last card on the discards that is { $cards }. Look past any other card.
rulebook-top-card-but = The top card is the last card laid on the discards, but { $cards } does not count: look past it.
rulebook-top-card-stays = No card ever counts as the top card.
rulebook-top-at-once = The top card changes as each card is laid, even in the middle of a turn.
rulebook-no-top = When there is no top card, any card fits.
rulebook-no-top-but = When there is no top card, any card but { $cards } fits.
rulebook-ranking = From low to high, the { $attribute } goes: { $values }.
rulebook-must-lay = If you can lay a card, you must.
rulebook-need-not-lay = { $instead ->
    [draw] You may choose to draw instead.
    [pick_up] You may choose to pick up the discards instead.
   *[pass] You may choose to pass instead.
  }
rulebook-must-lay-some = { $instead ->
    [draw] If you can lay { $cards }, you must lay something. Otherwise you may choose to draw instead.
    [pick_up] If you can lay { $cards }, you must lay something. Otherwise you may choose to pick up the discards instead.
   *[pass] If you can lay { $cards }, you must lay something. Otherwise you may choose to pass instead.
  }
rulebook-penalty-drawn = { $whole_turn ->
    [yes] If you face a penalty, draw that many cards, and your turn is over.
   *[no] If you face a penalty, draw that many cards, and then take your turn as usual.
  }
rulebook-penalty-answered = { $must ->
    [yes] If you face a penalty and hold a card that answers it, you must lay one, and you are rid of the penalty.
   *[no] If you face a penalty, you may lay a card that answers it, and you are rid of the penalty.
  }
rulebook-penalty-unanswered = { $whole_turn ->
    [yes] Otherwise draw that many cards, and your turn is over.
   *[no] Otherwise draw that many cards, and then take your turn as usual.
  }
rulebook-extra-turns-first = If you get another turn, take it first. Only then does the next player lose a turn, face a penalty or have to lay.
rulebook-skips-first = If the next player loses their turn, any penalty, or duty to lay a card, passes to the player after them.
rulebook-no-hands-move = Hands are not passed or swapped if you have just laid your last card.
rulebook-no-hands-move-alone = When you play alone, hands are not passed or swapped.
rulebook-only-top-names = When several cards follow a card, you name the { $attributes } only for the one that is left on top.
rulebook-no-second-run = When several cards follow a card, that is a run. Its last card cannot start a second run, unless it gives you another go.
rulebook-new-pile = If you have to draw and the pile is empty, shuffle the discards, all but the top card, into a new pile. If there is still nothing to draw, play on without drawing.
rulebook-top-up = At the end of your turn, top up: draw until you hold { $cards }. Once the pile has run out, nobody tops up again.
rulebook-call = { $count ->
    [0] If you lay a card and end your turn with only one left, call it out. Forgetting costs nothing.
   *[other] If you lay a card and end your turn with only one left, call it out. If you forget, draw { $cards }.
  }
rulebook-call-missed = Players are taken to forget { $chance } of the time.

## Drawing. $follows is yes where a card should have followed another, and no in a usual turn.

rulebook-draws-nothing = { $follows ->
    [yes] A player who lays none draws nothing, and passes.
   *[no] If you do not lay, you pass without drawing.
  }
rulebook-draws = { $follows ->
    [yes] A player who lays none draws { $cards }
   *[no] If you do not lay, draw { $cards }
  }
rulebook-draws-until = { $follows ->
    [yes] A player who lays none draws { $cards }, again and again until such a card comes
   *[no] If you do not lay, draw { $cards }, again and again until you draw one that fits
  }
rulebook-drawn-pass = { $drawing }, and the turn passes.
rulebook-drawn-lay = { $follows ->
    [yes] { $must ->
        [yes] { $drawing }, and then must lay { $card }.
       *[no] { $drawing }, and then may lay { $card }.
      }
   *[no] { $must ->
        [yes] { $drawing }. You must then lay { $card }.
       *[no] { $drawing }. You may then lay { $card }.
      }
  }
rulebook-drawn-card = { $follows ->
    [yes] a drawn card, if it is such a card
   *[no] a card that you have just drawn, if it fits
  }
rulebook-any-card = { $follows ->
    [yes] any such card
   *[no] any card that fits
  }
rulebook-drawn-forced = { $follows ->
    [yes] They must if they can lay { $cards }.
   *[no] You must if you can lay { $cards }.
  }

## A card

rulebook-only-answers = Can be laid only to answer the penalty of { $cards }.
rulebook-only-as-answer = Can be laid only to answer a penalty.
rulebook-never-laid = Can never be laid.
rulebook-goes-on-anything = Goes on anything.
rulebook-goes-on-nothing = Goes on no card, except when any card fits.
rulebook-goes-on = Goes on { $cards }.
rulebook-goes-on-either = Goes on { $first }, or on { $second }.
rulebook-same-card = a card of the same { $ways }
rulebook-legal-if = Can be laid if { $condition }.
rulebook-but-not-when = { $rule } It cannot be laid when { $condition }.
rulebook-unless-holding = { $answers ->
    [yes] Except as an answer, you may not lay it while you hold { $cards }.
   *[no] You may not lay it while you hold { $cards }.
  }
rulebook-not-last = It cannot be your last card.
rulebook-leaves-game = It leaves the game once laid.
rulebook-not-top = It does not count as the top card.
rulebook-names = Name the { $attribute } that it counts as.
rulebook-takes-on = { $releases ->
    [yes] It takes on the top card's { $attribute }; if there is none, or any card fits, name one.
   *[no] It takes on the top card's { $attribute }; if there is none, name one.
  }
rulebook-trigger = Whenever you lay { $cards }: { $effects }
rulebook-trigger-muted = This does not hold for a card that follows another with no effect of its own.

## What a card does. Each is a clause, of which the first two make a sentence.

rulebook-plainly = { $clause }.
rulebook-provided = { $about ->
    [card] If { $condition }, { $clause }.
    [table] If you lay it when { $condition }, { $clause }.
    [laid] If, once it is laid, { $condition }, then { $clause }.
   *[both] If, as you lay it, { $condition }, then { $clause }.
  }
rulebook-and-also = { $first }, and { $second }
rulebook-answers = { $anyway ->
    [yes] it can answer the penalty of { $cards }, even if it does not fit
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
rulebook-action-release = any card fits until a new top card is laid
rulebook-action-burn = all the discards, this card too, leave the game
rulebook-action-burn_beneath = the discards beneath this card leave the game
rulebook-action-pass_hands = every hand passes to the next player
rulebook-action-pass_hands_either_way = every hand passes one seat, to the side that its player picks
rulebook-action-swap_hands = its player swaps hands with a player of their choice
rulebook-skips = the next { $count } turns are skipped
rulebook-release-but = any card but { $cards } fits until a new top card is laid
rulebook-draws-and-skips = the next player draws { $cards } and loses a turn
rulebook-you-add = the next player faces a penalty of { $cards }, on top of any penalty that has built up
rulebook-you-draw = draw { $cards }
rulebook-you-extra_turn = take another turn
rulebook-you-pass_hands_either_way = choose left or right: everyone passes their hand to the player on that side
rulebook-you-swap_hands = swap hands with a player of your choice
rulebook-then-self = { $optional ->
    [yes] you may follow it with { $cards }
   *[no] if you can, you must follow it with { $cards }
  }
rulebook-then-next = { $optional ->
    [yes] the next player may use their turn to lay { $cards }
   *[no] the next player must use their turn to lay { $cards }
  }

## The cards that follow a card

rulebook-keep-to-way = They must all go the same way as the first.
rulebook-further = { $count ->
    [all] Every other such card in the hand must then follow, as long as { $condition }.
   *[other] { $run }, each only if { $condition }.
  }
rulebook-run = { $count ->
    [any] More such cards may follow, one by one
    [all] All other such cards in the hand must then follow, one by one
   *[other] More such cards may follow, one by one, up to { $count } in all
  }
rulebook-lowest-first = Of the cards that could go, the one with the lowest { $attribute } goes first.
rulebook-follower-acts = { $acts ->
    [each] That card has its own effect, but brings on no more cards.
    [yes] That card has its usual effect.
   *[no] That card has no effect of its own.
  }
rulebook-run-acts = { $acts ->
    [each] Each of them has its own effect, but brings on no more cards.
    [yes] Only the last of them has its own effect.
   *[no] They have no effects of their own.
  }
rulebook-more-follow = More cards may follow that one, as its own rule says.
rulebook-no-more-follow = After that, no more cards may follow.
rulebook-else-draw = { $who ->
    [next] If they lay none, they draw as usual.
   *[self] If you lay none, draw as usual.
  }
rulebook-else-usual-turn = A player who lays none takes a usual turn.
rulebook-else-loses-turn = A player who lays none loses the turn.

## The end

rulebook-refills = When you end a turn with no cards, draw a new hand: { $hands }. When you have run out of those too, you go out.
rulebook-and-then = { $first }, and the next time { $second }
rulebook-goes-out = { $tops_up ->
    [yes] When you end a turn with no cards and cannot top up, you go out.
   *[no] When you end a turn with no cards, you go out.
  }
rulebook-winner = { $goes_on ->
    [yes] The first player to go out wins. The others play on until only one is left.
   *[no] The first player to go out wins, and the game ends.
  }
rulebook-turn-limit = A game still going after { $turns } counts as unfinished.
rulebook-deal-all = Shuffle the { $cards } cards and deal them all, one at a time. Some hands may have one card more than others.
rulebook-deal-hands = Shuffle the { $cards } cards and deal each seat its own number, clockwise from seat 1: { $hands }. The rest, face down, are the pile.
rulebook-first = { $rule ->
    [random] Draw lots for who starts. Play goes clockwise.
   *[youngest] The youngest player starts. Play goes clockwise.
  }
rulebook-holder-starts = { $more ->
    [yes] Whoever holds { $first } starts. If nobody does, go on through { $others }; and failing all, seat 1 starts. If two players hold the card, the earlier seat starts. Play goes clockwise.
   *[no] Whoever holds { $first } starts: the earlier seat if two do, and seat 1 if nobody does. Play goes clockwise.
  }
rulebook-and-so-on = { $first } and so on
rulebook-youngest-bot = The bot that slips most stands for the youngest; among like bots, that is seat 1.
rulebook-no-opening = No card is turned up to start the discards.
rulebook-most-draws = { $count ->
    [1] Draw only once, even if nothing fits.
   *[other] Stop after drawing { $count } times, even if nothing fits.
  }
rulebook-draw-when = { $quits ->
    [yes] You can draw only if { $condition }. Otherwise you must lay a card or quit.
   *[no] You can draw only if { $condition }. Otherwise lay a card if you can, and pass if you cannot.
  }
rulebook-may-quit = Instead of a usual turn, you may always quit: keep your hand, and have no more turns in this round.
rulebook-hand-stops = While you hold { $cards } or more, you draw nothing.
rulebook-jump-in = As soon as another player lays a new top card, and unless it was their last, you may jump in out of turn with { $cards }. The card that you jump on has no effect. Yours counts as your turn, and play goes on from you.
rulebook-jump-noticed = Players are taken to notice { $chance } of their chances.
rulebook-empty-pile = { $ends ->
    [yes] The pile is never rebuilt. The round ends with the turn in which it runs out.
   *[no] The pile is never rebuilt. Once it is empty, play on without drawing. The round ends if as many turns pass as there are players in, with no card laid and nobody leaving.
  }
rulebook-pile-stays-empty = The pile is never rebuilt.
rulebook-others-go-out = If you part with your last card in another player's turn, it counts as running out of cards when that turn ends.
rulebook-no-gifts = No cards are given or taken if you have just laid your last card.
rulebook-names-from = { $next ->
    [yes] The next player names the { $attribute } that it counts as, from { $values }.
   *[no] Name the { $attribute } that it counts as, from { $values }.
  }
rulebook-next-names = The next player names the { $attribute } that it counts as.
rulebook-blocks = { $any ->
    [yes] Out of turn, you may discard it to block a card with effects that another player has just laid. That card then does nothing, and yours does not change the top card.
   *[no] Out of turn, you may discard it to block { $cards } that another player has just laid. That card then does nothing, and yours does not change the top card.
  }
rulebook-only-blocks = It cannot be laid in a usual turn.
rulebook-bluff = To lay it while you hold { $cards } is a bluff. Whoever faces its penalty may challenge you, unless it was an answer or your last card. If you bluffed, you draw the penalty and they take a usual turn. If not, they draw the penalty and { $extra } more.
rulebook-points = Left in a hand, it counts { $points }.
rulebook-points-by = its { $attribute } in points
rulebook-who = { $who ->
    [next] the next player
    [previous] the previous player
    [left] the player on your left
    [right] the player on your right
    [others] every other player
    [everyone] every player
    [chosen] a player of your choice
    [chosen_before] the chosen player
    [leader] the player with the fewest cards
    [furthest_behind] the player with the most cards
    [attacker] the player whose penalty it answers
   *[self] you
  }
rulebook-with-refills = { $name }, counting new hands to come
rulebook-ties = { $ties ->
    [nobody] { $name } (it may be you; in a tie, nobody)
    [all] { $name } (it may be you; in a tie, each of them)
    [chosen] { $name } (it may be you; in a tie, you choose)
   *[nearest] { $name } (it may be you; in a tie, the first of them after you)
  }
rulebook-to = { $to ->
    [self] to you
    [next] to the player after them
    [previous] to the player before them
    [left] to the player on their left
    [right] to the player on their right
   *[named] to { $name }
  }
rulebook-someone-draws = { $name } draws { $cards }
rulebook-until = { $clause }, again and again, stopping at { $cards }
rulebook-penalty-until = { $clause }, drawn again and again, stopping at { $cards }
rulebook-at-most = { $clause }, up to { $amount } in all
rulebook-lost-turns = { $count ->
    [1] 1 lost turn
   *[other] { $count } lost turns
  }
rulebook-some = { $how ->
    [all] { $you ->
        [yes] each card in your hand
       *[no] each card in their hand
      }
    [blind] { $cards }, picked blind,
   *[chosen] { $you ->
        [yes] { $cards } of your choice
       *[no] { $cards } of their choice
      }
  }
rulebook-sheds-give = { $you ->
    [yes] give { $cards } { $to }
   *[no] { $name } gives { $cards } { $to }
  }
rulebook-sheds-discard = { $you ->
    [yes] put { $cards } beneath the top card
   *[no] { $name } puts { $cards } beneath the top card
  }
rulebook-sheds-lay = { $you ->
    [yes] lay { $cards } at once, with no effect
   *[no] { $name } lays { $cards } at once, with no effect
  }
rulebook-only-if = { $each ->
    [yes] { $clause }, if { $condition }
   *[no] { $clause }, but a card can go only if { $condition }
  }
rulebook-aimed-skip = { $you ->
    [yes] you lose your next turn
   *[no] { $name } loses their next turn
  }
rulebook-aimed-goes_next = { $you ->
    [yes] you count as the next player
   *[no] the turn goes to { $name }, who counts as the next player, and play goes on from there
  }
rulebook-aimed-swap_hands = { $you ->
    [yes] keep your hand
   *[no] swap hands with { $name }
  }
rulebook-action-goes_next = the turn goes to a certain player
rulebook-action-shuffle_hands = all hands are shuffled together, and dealt out one card at a time from the next player on
rulebook-action-copy = it has the effects of the last card laid that was not a copying card
rulebook-then-all = { $optional ->
    [yes] { $everyone ->
        [yes] every player, up to and including you, may use their turn to lay { $cards }
       *[no] until the turn comes back to you, each player may use their turn to lay { $cards }
      }
   *[no] { $everyone ->
        [yes] every player, up to and including you, must use their turn to lay { $cards }
       *[no] until the turn comes back to you, each player must use their turn to lay { $cards }
      }
  }
rulebook-penalty-of-turns = A penalty of lost turns is not drawn: this turn is the first that you lose. Turns and cards never add up: the later penalty replaces the earlier.
rulebook-round-winner = { $goes_on ->
    [yes] The first player to go out wins the round. The others play on until only one is left.
   *[no] The first player to go out wins the round, which ends at once.
  }
rulebook-all-quit = The round also ends when nobody is left to take a turn. A player who is the only one left takes turn after turn.
rulebook-fewest-wins = { $points ->
    [yes] If a round ends with nobody out, whoever holds the fewest points wins it. Draw lots in a tie.
   *[no] If a round ends with nobody out, whoever holds the fewest cards wins it. Draw lots in a tie.
  }
rulebook-last-penalty = A penalty of cards that is waiting as the round ends is drawn first, by the next player, with no answer.
rulebook-scoring = { $to_winner ->
    [yes] After each round, its winner scores the points of the cards left in all the other hands.
   *[no] After each round, add to your total the points of the cards left in your hand.
  }
rulebook-one-point-each = Every card counts 1 point.
rulebook-faces-once = Identical cards in one hand count only once.
rulebook-knocked-out-scores = A hand that was knocked out counts as it was at that moment.
rulebook-take-off = If you went out, take { $points } off your total, if you have that many.
rulebook-take-off-else = If you have not, take off { $points } in the same way.
rulebook-next-round = { $rule ->
    [next_seat] Then shuffle all the cards and deal again. The player to the left of the last round's first player starts.
    [winner] Then shuffle all the cards and deal again. The last round's winner starts.
    [loser] Then shuffle all the cards and deal again. The last round's loser starts: the first who was knocked out, or else whoever held the most points.
    [last_left] Then shuffle all the cards and deal again. Whoever finished last starts.
    [most_held] Then shuffle all the cards and deal again. The last round's loser starts: whoever was left holding the most points.
    [last_to_lay] Then shuffle all the cards and deal again. Whoever laid the last card starts; if nobody laid one, the same player starts again.
   *[same_rule] Then shuffle all the cards, and set up the next round just like the first.
  }
rulebook-match-ends = { $by ->
    [target] The match ends after a round in which a total reaches { $target }.
    [rounds] The match ends after { $rounds }.
   *[both] The match ends after a round in which a total reaches { $target }, or else after { $rounds }.
  }
rulebook-match-winner = { $highest ->
    [yes] The highest total wins. Draw lots in a tie.
   *[no] The lowest total wins. Draw lots in a tie.
  }
rulebook-round-limit = A match counts as unfinished if one round is still going after { $turns }.
rulebook-knock-out = The moment you hold { $cards }, you are knocked out: draw no further, and put your hand beneath the discards. The last player left is never knocked out, and wins the round unless somebody has gone out.
rulebook-other-points = For { $faces }, that is { $points }.
rulebook-another-skip = one more player after that loses a turn
rulebook-picks-up = { $follows ->
    [yes] A player who lays none picks up all the discards, and the turn passes.
   *[no] If you do not lay, pick up all the discards into your hand, and the turn passes.
  }
rulebook-action-pick_up = a certain player picks up all the discards
rulebook-aimed-pick_up = { $you ->
    [yes] pick up all the discards
   *[no] { $name } picks up all the discards
  }
rulebook-after-laying = { $always ->
    [yes] Whenever you have laid all that you will in a turn:
   *[no] When you have laid all that you will in a turn, look at the last card. If { $condition }:
  }
rulebook-as-last = If it is the last card that you lay in the turn: { $effects }

## Plays and tricks

rulebook-lay-play = On your turn, lay one of the plays below on the discards, all its cards at once.
rulebook-play = { $name }: { $cards }.
rulebook-play-size = { $span ->
    [open] { $least } or more cards
    [range] { $least } to { $cards }
   *[exact] { $cards }
  }
rulebook-play-same = { $cards } of the same { $attribute }
rulebook-play-run = { $each ->
    [1] { $cards }, in unbroken order of { $attribute }, with one of each
   *[other] { $cards }, in unbroken order of { $attribute }, with { $each } of each
  }
rulebook-play-cards = { $single ->
    [yes] It must be { $cards }.
   *[no] Each of them must be { $cards }.
  }
rulebook-play-beats = { $always ->
    [yes] It also goes on any { $plays }, whatever the size and the top card.
   *[no] It also goes on any { $plays }, whatever the size, if this is true of its highest card: { $condition }.
  }
rulebook-play-acts = When you lay it: { $effects }
rulebook-follow-with = { $way ->
    [any_play] Any play can go on the last one, if its highest card fits.
    [same_size_or_larger] { $kinds ->
        [yes] To go on the last play, yours must be of the same kind and have at least as many cards, and its highest card must fit.
       *[no] To go on the last play, yours must have at least as many cards, and its highest card must fit.
      }
   *[same_size] { $kinds ->
        [yes] To go on the last play, yours must be of the same kind and have as many cards, and its highest card must fit.
       *[no] To go on the last play, yours must have as many cards, and its highest card must fit.
      }
  } That card is laid last, and only its own rule counts.
rulebook-play-order = Within one play, the highest card is found by these, in turn: { $attributes }.
rulebook-run-order = In a run, it is the highest of those that end the run.
rulebook-plays-overlap = Cards that make several of these plays count as the one that is listed last.
rulebook-lead = When there is no top card, you lead, and must lay if you can.
rulebook-trick = A turn in which you lay nothing is a pass. When all the other players still in have passed since the last cards were laid, the trick is over: the discards leave the game, and whoever laid last leads. If they are out, the next player still in after them leads.
rulebook-pass-locks = { $locks ->
    [yes] Once you pass, you have no more turns in that trick.
   *[no] If you pass, you may still lay later in the same trick.
  }
rulebook-skip-passes = A player who loses a turn counts as having passed on that play only.

## Places

rulebook-seen-by = { $who ->
    [nobody] Nobody may look at them.
    [owner] Only their owner may look at them.
   *[everyone] Everyone may see them.
  }
rulebook-place-name = “{ $place }”
rulebook-place = { $chosen ->
    [yes] Before play, each player in turn picks { $cards } from their hand to lay out in front of them, as “{ $place }”. { $seen }
   *[no] Besides the hand, each player is dealt { $cards } to lie in front of them, as “{ $place }”. { $seen }
  }
rulebook-places-used = { $several ->
    [yes] If your hand is empty as your turn begins, play from the first of these that still has a card: { $places }.
   *[no] If your hand is empty as your turn begins, play from { $places }.
  } You never move on to another place within a turn. Cards in front of you count as yours until they are laid.
rulebook-blind = From { $place }, turn over one card at random for all to see. It becomes your hand, and you take your turn with it.
rulebook-places-count = Cards in front of a player count as part of their hand.

## Finishing places

rulebook-by-place = After each round, the players score by where they finished, from first place on: { $points }. Any later place scores nothing.
rulebook-other-places = Players who did not go out are placed after those who did, from the fewest { $points ->
    [yes] points
   *[no] cards
  } held to the most. { $knocks_out ->
    [yes] Those who were knocked out come after them, the first of these last.
   *[no] A tie for last place may be settled by lot.
  } Other ties go clockwise from the winner.
rulebook-exchanged = { $highest ->
    [yes] { $cards }, the highest in { $attribute } that they hold
   *[no] { $cards } of their choice
  }
rulebook-exchange = { $pair ->
    [1] After each later deal, whoever finished last hands the winner { $given }.
    [2] Then the last but one hands the second { $given }.
   *[other] Then whoever finished in place { $pair } from the end hands the player in place { $pair } { $given }.
  } The receiver hands back { $cards }, chosen freely.
rulebook-unranked-highest = A card with no { $attribute } counts as the highest of all here.
rulebook-order-lasts = The order stays as it is from one trick to the next.
rulebook-even-muted = This holds even if that card followed another, with no effect of its own.
rulebook-sure-holder = Whoever holds the card “{ $card }” starts. Play goes clockwise.
