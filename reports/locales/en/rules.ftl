## What a game file says of itself

rules-assumptions = Assumptions, where the rulebook is silent:
rules-in-doubt = { $more ->
    [yes] { $text } (This may not hold: it was written before a change to { $keys } and more.)
   *[no] { $text } (This may not hold: it was written before a change to { $keys }.)
  }
rules-not-this = Not this: { $text }
rules-changed-from = Changed from this game: { $about }
rules-house-rule = House rule: { $text }
rules-as-in-variant = { $text } (As in the variant { $name }.)
rules-other-reading = { $text } (The other reading: { $option }.)
rules-variant = { $reading ->
    [yes] { $name } (reading): { $text }
   *[no] { $name } (house rule): { $text }
  }

## Names. An attribute that the game file gives no name in this language can be given one here.

rules-attribute = { $name }
rules-face = { $values } { $card }
rules-card-rules = { $card }: { $rules }

## The page of the rules

rules-title = { $game }: the rules in force
rules-set-up = Set-up
rules-a-turn = A turn
rules-the-cards = The cards
rules-the-end = The end
rules-variants = Variants
rules-keys = Keys for { $option }
rules-key = Key
rules-value = Value
rules-other-keys = Any other key of a game file can be set too.

## The deck, and the shipped games

rules-deck-title = { $game }: { $cards }
rules-card = Card
rules-copies = Copies
rules-faces = Faces
rules-each-face = { $count } each of { $faces }
rules-but-faces = { $count ->
    [0] { $usual }; but none of { $faces }
   *[other] { $usual }; but { $count } of { $faces }
  }
rules-games-title = Shipped games and their variants
rules-game-heading = { $name }: { $labels }, { $players }
rules-variant-keys = It changes: { $keys }.
