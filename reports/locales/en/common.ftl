## About the language itself

# ltr or rtl
common-direction = ltr
# The letters of its alphabet, as in a regular expression. They pick its own from a game file's several names.
common-letters = A-Za-z

## Lists

common-and = { $others } and { $last }
common-or = { $others } or { $last }
common-none = none
common-at = { $place }: { $problem }

## Counts. Each stands where a noun would.

common-cards = { $count ->
    [1] 1 card
   *[other] { $count } cards
  }
common-turns = { $count ->
    [1] 1 turn
   *[other] { $count } turns
  }
common-games = { $count ->
    [1] 1 game
   *[other] { $count } games
  }
common-players = { $count ->
    [1] 1 player
   *[other] { $count } players
  }
common-players-range = { $first } to { $last } players
common-players-list = { $counts } players
common-seat = Seat { $seat }

## Hints after a misspelling

common-no-choices = This game has none.
common-did-you-mean = Did you mean '{ $name }'?
common-did-you-mean-one = Did you mean { $names }?
common-choose-from = Choose from: { $names }.
common-unknown-value = There is no { $attribute } '{ $name }'.
common-unknown = { $kind ->
    [attribute] There is no attribute '{ $name }'.
    [bot] There is no bot '{ $name }'.
    [card] There is no card '{ $name }'.
    [command] There is no command '{ $name }'.
    [effect] There is no effect '{ $name }'.
    [face] There is no face '{ $name }'.
    [finding] There is no finding or topic '{ $name }'.
    [key] There is no key '{ $name }'.
    [language] There is no language '{ $name }'.
    [metric] There is no metric '{ $name }'.
    [number] There is no named number '{ $name }'.
    [option] There is no option '{ $name }'.
    [play] There is no play '{ $name }'.
    [sheet] There is no sheet '{ $name }'.
    [variant] There is no variant '{ $name }'.
   *[other] There is no { $kind } '{ $name }'.
  }
common-label-of = '{ $label }' is a label. Write '{ $name }' in its place.
common-rounds = { $count ->
    [1] 1 round
   *[other] { $count } rounds
  }
common-points = { $count ->
    [1] 1 point
   *[other] { $count } points
  }
common-in-a-round = { $turns } in one round
