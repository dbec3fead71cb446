## Each is a clause that can follow "if". "It" is the card about to be laid.

condition-fact-always = { $negated ->
    [yes] it is not any card
   *[no] it is any card
  }
condition-fact-never = { $negated ->
    [yes] it is any card
   *[no] it is no card
  }
condition-fact-legal = { $negated ->
    [yes] it is not legal in a usual turn
   *[no] it is legal in a usual turn
  }
condition-fact-table-empty = { $negated ->
    [yes] the table is not empty
   *[no] the table is empty
  }
condition-fact-ascending = { $negated ->
    [yes] the order is not ascending
   *[no] the order is ascending
  }
condition-fact-descending = { $negated ->
    [yes] the order is not descending
   *[no] the order is descending
  }
condition-at-edge = { $negated ->
    [yes] the top card is not at the edge ({ $highest } while ascending, { $lowest } while descending)
   *[no] the top card is at the edge ({ $highest } while ascending, { $lowest } while descending)
  }

## The card against the top card

condition-same-card = { $negated ->
    [yes] it is not the same kind of card as the top card
   *[no] it is the same kind of card as the top card
  }
condition-same-either = { $or_card ->
    [yes] it has the top card's { $first } or it is the same kind of card as the top card
   *[no] it has the top card's { $first } or it has the top card's { $second }
  }
condition-compared-same = { $negated ->
    [yes] it does not have the top card's { $attribute }
   *[no] it has the top card's { $attribute }
  }
condition-compared-higher = { $negated ->
    [yes] it does not have a higher { $attribute } than the top card
   *[no] it has a higher { $attribute } than the top card
  }
condition-compared-lower = { $negated ->
    [yes] it does not have a lower { $attribute } than the top card
   *[no] it has a lower { $attribute } than the top card
  }
condition-compared-onward = { $negated ->
    [yes] it does not have a higher { $attribute } than the top card (lower, while the order is descending)
   *[no] it has a higher { $attribute } than the top card (lower, while the order is descending)
  }
condition-compared-one-higher = { $negated ->
    [yes] it does not have the { $attribute } one above the top card's
   *[no] it has the { $attribute } one above the top card's
  }
condition-compared-one-lower = { $negated ->
    [yes] it does not have the { $attribute } one below the top card's
   *[no] it has the { $attribute } one below the top card's
  }
condition-compared-one-onward = { $negated ->
    [yes] it does not have the { $attribute } one above the top card's (below, while the order is descending)
   *[no] it has the { $attribute } one above the top card's (below, while the order is descending)
  }
condition-compared-next = { $negated ->
    [yes] it does not have the { $attribute } that follows the top card's, going round
   *[no] it has the { $attribute } that follows the top card's, going round
  }
condition-compared-previous = { $negated ->
    [yes] it does not have the { $attribute } that comes before the top card's, going round
   *[no] it has the { $attribute } that comes before the top card's, going round
  }

## What a card is or shows: the card about to be laid, the top card, or the card whose rule this is

condition-any-of = { $vowel ->
    [yes] an { $names }
   *[no] a { $names }
  }
condition-is-card = { $negated ->
    [yes] it is not { $cards }
   *[no] it is { $cards }
  }
condition-is-top = { $negated ->
    [yes] the top card is not { $cards }
   *[no] the top card is { $cards }
  }
condition-is-this = { $negated ->
    [yes] this card is not { $cards }
   *[no] this card is { $cards }
  }
condition-has-card = { $negated ->
    [yes] its { $attribute } is not { $values }
   *[no] its { $attribute } is { $values }
  }
condition-has-top = { $negated ->
    [yes] the top card's { $attribute } is not { $values }
   *[no] the top card's { $attribute } is { $values }
  }
condition-has-this = { $negated ->
    [yes] this card's { $attribute } is not { $values }
   *[no] this card's { $attribute } is { $values }
  }

## Clauses joined. $bracketed says whether the second is in brackets.

condition-joined-and = { $first } and { $second }
condition-joined-or = { $first } or { $second }
condition-not-so = it is not so that ({ $condition })
