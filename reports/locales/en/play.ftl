play-mode = { $watch ->
    [yes] Step through a game
   *[no] Play a hand
  }
play-waits = { $slip ->
    [yes] The cards are dealt once the mistake is mended.
   *[no] The cards are dealt as soon as the engine is ready.
  }
play-bots = Bots
play-seat = Your seat
play-deal = New deal
play-undo = Take back
play-hint = Hint
play-hint-is = A bot that thinks ahead would choose: { $move }.
play-you = You (seat { $seat })
play-holds = { $state ->
    [out] out
    [knocked_out] knocked out
    [quit] has quit, with { $cards }
   *[other] { $later ->
        [0] { $cards }
       *[other] { $cards }, and { $later } more to come
      }
  }
play-pile = Pile: { $count }
play-top = Card to match
play-last-laid = Laid last
play-direction = { $forward ->
    [yes] Play goes up the seats: 1, 2, 3…
   *[no] Play goes down the seats: 3, 2, 1…
  }
play-order = { $descending ->
    [yes] The order is descending
   *[no] The order is ascending
  }
play-prompt = { $about ->
    [name] Name what your card counts as.
    [side] Choose which way the hands pass.
    [player] Choose the player whom your card's effect falls on.
    [take] You face a penalty.
    [stop] { $lays ->
        [yes] A marked card may follow.
       *[no] You have no card that can follow.
      }
    [jump] You can jump in, out of turn.
    [give] Choose a marked card to give away.
    [discard] Choose a marked card to discard.
    [block] You can block the card just laid with a marked card.
    [lay_out] Choose a marked card to lay out as “{ $subject }”.
    [hand_over] Choose a marked card to hand to seat { $subject }.
    [plays] Your move. Choose a play below, or any marked card.
    [challenge] You face a penalty.
   *[turn] { $lays ->
        [yes] Your move. The marked cards can be laid.
       *[no] Your move. You have no card to lay.
      }
  }
play-offer = { $how ->
    [draw] Draw
    [take] Take the penalty ({ $penalty })
    [pick_up] Pick up the discards
    [stop] Stop here
    [pass] Lay nothing
    [left] To the left
    [right] To the right
    [player] Seat { $subject }
    [quit] Quit the round
    [challenge] Challenge
    [jump] Jump in
   *[name] { $subject }
  }
play-not-legal = { $card }, which cannot be laid now
play-not-now = You cannot lay it now. { $rule }
play-story = What happened
play-earlier = Earlier turns
play-turn = { $own ->
    [yes] Turn { $turn }: yours, in seat { $seat }.
   *[no] Turn { $turn }: seat { $seat }.
  }
play-my-cards = What your cards do
play-redealt = The rules have changed since your last move, so the cards were dealt again.
play-no-call = Your last-card call is made for you.
play-too-long = The table stops at turn { $turns }, and this game is still going.
play-index = Game number
play-turn-of = Turn, of { $turns }
play-step = { $step ->
    [first] Start
    [back] Back
    [next] Next turn
   *[last] End
  }
play-total = Total: { $total }
play-sits-out = Sits out { $turns }
play-round = Round { $round }
play-place = { $place }: { $count }
play-has-passed = Has passed
play-to-beat = Play to beat
play-discards = Discards: { $count }
play-last-discards = From the last down: { $cards }
play-not-yet = You cannot lay it yet: other cards of yours must go first.
play-not-alone = It cannot go on its own now. Choose a play with the buttons below your hand.
