## The rulebook that goes in the box

family-title = { $game }: how to play
family-aim = { $refills ->
    [yes] Be the first to get rid of all your cards, hand after hand.
   *[no] Be the first to get rid of all your cards.
  }
family-box = In the box: { $cards }
family-values = { $attribute }: { $values }
family-faces = { $several ->
    [yes] { $count } of each ({ $faces }).
   *[no] { $count } ({ $faces }).
  }
family-leave-in-box = Leave these in the box: { $cards }
family-unused = { $has_faces ->
    [yes] { $card }: { $faces }
   *[no] { $card }: { $count }.
  }
family-whole-box = Use all the cards in the box.
family-see-counts = Some rules change with the number of players: see below.
family-your-turn = Your turn
family-in-full = In full: { $rule }
family-end = The end of the game
family-counts = What changes with the number of players
family-with-players = With { $players }
family-rule-dropped = Ignore this rule: “{ $rule }”
family-fine-points = If it comes up

## The example

family-example = An example game
family-name = Player { $seat }
family-players = { $count ->
        [1] { $names } plays alone.
       *[other] The { $count } players are numbered clockwise.
    }
family-opened = The opening card is { $card }.
family-last-starts = It reverses the direction, so { $name } starts.
family-key = Each picture shows the top card, and then the player's hand. The cards that get laid are raised.
family-turn = { $has_top ->
    [yes] { $name }'s turn. Top card: { $top }
   *[no] { $name }'s turn. No top card
  }
family-later = { $turns } later…
family-bound = { $name } must follow the rule of the card that was laid before.
family-lays = { $name } lays { $card }.
family-also-lays = { $name } also lays { $cards }.
family-then-lays = Now { $card } can be laid, and is.
family-lays-because = { $name } lays { $card }. It fits because { $reason }.
family-answers = { $name } answers the penalty with { $card }.
family-named = The card now counts as { $value }.
family-goes-on = { $name } follows it with { $cards }.
family-stuck = { $name } has no card to lay, and draws { $cards }.
family-draws = { $name } draws { $cards }.
family-event-penalised = { $name } draws { $cards } as a penalty.
family-event-topped_up = { $name } tops up with { $cards }.
family-event-refilled = { $name } draws a new hand of { $cards }.
family-event-waived = There is nothing left for { $name } to draw.
family-event-skipped = { $name } loses a turn.
family-event-passed = { $name } passes.
family-event-emptied = { $name } has no cards left.
family-extra-turn = { $name } gets another turn.
family-swaps = { $name } swaps hands with { $other }.
family-hands-pass = { $right ->
    [yes] Everyone passes their hand to the right.
   *[no] Everyone passes their hand to the left.
  }
family-wins = { $name } has no cards left, and wins!
family-aim-match = { $highest ->
    [yes] Win rounds by getting rid of your cards, and have the highest total at the end.
   *[no] Be left with as few points as you can in each round, and have the lowest total at the end.
  }
family-wins-round = { $name } has no cards left, and wins the round.
family-uses-place = { $name } has no hand left, and plays from “{ $place }”.
