## The table. Each is a clause that can follow "if".

condition-fact-always = it is any card at all
condition-fact-never = it meets a condition that no card can meet
condition-fact-table-empty = { $negated ->
    [yes] there is a top card
   *[no] there is no top card
  }
condition-fact-ascending = the order is ascending
condition-fact-descending = the order is descending
condition-at-edge = { $negated ->
    [yes] the top card is not at the edge ({ $highest } while ascending, { $lowest } while descending)
   *[no] the top card is at the edge ({ $highest } while ascending, { $lowest } while descending)
  }
condition-is-top = { $negated ->
    [yes] the top card is not { $cards }
   *[no] the top card is { $cards }
  }
condition-is-this = { $negated ->
    [yes] this card is not { $cards }
   *[no] this card is { $cards }
  }
condition-has-top = { $negated ->
    [yes] the top card's { $attribute } is not { $values }
   *[no] the top card's { $attribute } is { $values }
  }
condition-has-this = { $negated ->
    [yes] this card's { $attribute } is not { $values }
   *[no] this card's { $attribute } is { $values }
  }

## The card about to be laid. Each can follow "it" and "a card that".

condition-fact-legal = { $negated ->
    [yes] does not fit by the usual rules
   *[no] fits by the usual rules
  }
condition-is-card = { $negated ->
    [yes] is not { $cards }
   *[no] is { $cards }
  }
condition-has-card = { $negated ->
    [yes] does not have { $mark }
   *[no] has { $mark }
  }
condition-mark = { $range ->
    [yes] any { $attribute } from { $values }
   *[no] the { $attribute } { $values }
  }
condition-same = { $negated ->
    [yes] does not have the same { $ways } as the top card
   *[no] has the same { $ways } as the top card
  }
condition-in = { $attribute }
condition-card-type = type

## The card against the top card. The short form follows a phrase that has named the top card.

condition-compared-higher = { $form ->
    [not] does not have a higher { $attribute } than the top card
    [short] has a higher { $attribute }
   *[whole] has a higher { $attribute } than the top card
  }
condition-compared-same-or-higher = has the same { $attribute } as the top card or a higher one
condition-compared-lower = { $form ->
    [not] does not have a lower { $attribute } than the top card
    [short] has a lower { $attribute }
   *[whole] has a lower { $attribute } than the top card
  }
condition-compared-same-or-lower = has the same { $attribute } as the top card or a lower one
condition-compared-onward = { $form ->
    [not] does not have a higher { $attribute } than the top card (lower, while the order is descending)
    [short] has a higher { $attribute } (lower, while the order is descending)
   *[whole] has a higher { $attribute } than the top card (lower, while the order is descending)
  }
condition-compared-same-or-onward = has the same { $attribute } as the top card or a higher one (lower, while the order is descending)
condition-compared-one-higher = { $form ->
    [not] does not have the next { $attribute } up from the top card
    [short] has the next { $attribute } up
   *[whole] has the next { $attribute } up from the top card
  }
condition-compared-one-lower = { $form ->
    [not] does not have the next { $attribute } down from the top card
    [short] has the next { $attribute } down
   *[whole] has the next { $attribute } down from the top card
  }
condition-compared-one-onward = { $form ->
    [not] does not have the next { $attribute } up from the top card (down, while the order is descending)
    [short] has the next { $attribute } up (down, while the order is descending)
   *[whole] has the next { $attribute } up from the top card (down, while the order is descending)
  }
condition-compared-next = { $form ->
    [not] does not have the { $attribute } that comes just after the top card's ({ $circle })
    [short] has the next { $attribute } ({ $circle })
   *[whole] has the { $attribute } that comes just after the top card's ({ $circle })
  }
condition-compared-previous = { $form ->
    [not] does not have the { $attribute } that comes just before the top card's ({ $circle })
    [short] has the previous { $attribute } ({ $circle })
   *[whole] has the { $attribute } that comes just before the top card's ({ $circle })
  }
condition-circle = { $values }, then { $first } again
condition-range = { $first } to { $last }

## Joining. $clauses is no between phrases that share a subject, and between nouns. A comma marks the wider joint.

condition-it = it { $says }
condition-and = { $comma ->
    [yes] { $first }, and { $second }
   *[no] { $first } and { $second }
  }
condition-or = { $comma ->
    [yes] { $first }, or { $second }
   *[no] { $first } or { $second }
  }
condition-either = either { $ways }
condition-points = { $all ->
    [yes] all of these are true: { $points }
   *[no] at least one of these is true: { $points }
  }
condition-point = ({ $number }) { $text }

## The cards that meet a condition. Each stands where a noun would.

condition-any-of = { $vowel ->
    [yes] an { $names }
   *[no] a { $names }
  }
condition-cards = { $which ->
    [only] { $cards }
    [but] any card but { $cards }
   *[any] any card
  }
condition-cards-that = { $which ->
    [only] { $cards } that { $says }
    [but] a card, other than { $cards }, that { $says }
   *[any] a card that { $says }
  }
condition-no-card = no card at all
condition-provided = { $cards }, provided that { $condition }
condition-next-case = { $first }; or { $second }
condition-fact-identical = { $negated ->
    [yes] is not identical to the top card
   *[no] is identical to the top card
  }
condition-is-drawn = { $negated ->
    [yes] you have not just drawn { $cards }
   *[no] you have just drawn { $cards }
  }
condition-has-drawn = { $negated ->
    [yes] you have not just drawn a card whose { $attribute } is { $values }
   *[no] you have just drawn a card whose { $attribute } is { $values }
  }
condition-count = { $count ->
    [hand] you hold { $amount }
    [rival_hand] the smallest other hand has { $amount }
    [penalty] you face a penalty of { $amount }
    [players] the round has { $amount } still in
    [discards] the discards come to { $amount }
   *[pile] the pile has { $amount }
  }
condition-bound = { $bound ->
    [at_most] at most { $amount }
    [at_least] at least { $amount }
    [not_at_most] more than { $amount }
    [not_at_least] fewer than { $amount }
    [not_is] more or fewer than { $amount }
   *[is] exactly { $amount }
  }
condition-streak = the discards end with { $amount } of the same { $attribute } in a row
