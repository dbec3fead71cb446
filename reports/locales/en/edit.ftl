## Any form

edit-add = Add
edit-another = Add one…
edit-remove = Remove { $name }
edit-line = { $field }, { $number }
edit-needs-name = Type a name first.
edit-needs-number = This needs a number, so it stays as it was.
edit-needs-value = Keep at least one. Choose another first, and then turn this one off.
edit-name-taken = The name '{ $name }' is taken. Choose another.
edit-last-card = A game needs at least one card. Add another first.
edit-cannot-remove-here = A variant or a player count can change this, but cannot take it away. Give it another value, or for a card 0 copies.
edit-now-whole = That change cannot be written as a difference from another game, so the draft now holds the whole game.
edit-new-entry = { $field ->
    [GameFile_attributes] A new attribute's name
    [GameFile_rules] A new number's name
    [GameFile_triggers] A new rule's name
    [GameFile_after_laying] A new rule's name
    [GameFile_plays] A new play's name
    [GameFile_places] A new place's name
    [GameFile_variants] A new variant's name
    [GameFile_assumptions] A new assumption
   *[other] A name for a new one
  }
edit-limit = { $mirrored ->
    [yes] { $figure }: at most this far below zero
   *[no] { $figure }: { $floor ->
        [yes] at least
       *[no] at most
      }
  }

## Whose rules

edit-scope = You are changing
edit-scope-game = the game itself
edit-scope-variant = only the variant: { $name }
edit-scope-count = { $own ->
    [yes] only the game with { $players } (it has changes)
   *[no] only the game with { $players }
  }
edit-in-scope = What you change now holds only there.
edit-variants-on = Variants are on under Balance. The figures include them, and this form does not.

## Numbers and copies

edit-own-number = this number:
edit-named-number = the named number { $name } ({ $value })
edit-which-number = { $field }: which number
edit-at-most = { $count ->
    [1] one card
   *[other] up to { $count } cards
  }
edit-copies-of = Copies of { $card }
edit-by-face = Faces that differ
edit-add-face = Another count for…
edit-faces = { $way ->
    [none] has none
    [all] one face for each
    [others] each that no other card lists
   *[some] only these:
  }

## Effects

edit-add-effect = Add an effect…
edit-remove-effect = Remove this effect
edit-earlier = Do this one earlier

## Conditions. A test's menu is followed by a menu of attributes.

edit-which-test = What is checked
edit-which-attribute = Which attribute
edit-which-values = Which values
edit-which-joint = How many must hold
edit-kind-of-card = kind of card
edit-test = { $test ->
    [same] same as the top card in
    [higher] higher than the top card in
    [lower] lower than the top card in
    [onward] further in the current order, in
    [one_higher] one above the top card in
    [one_lower] one below the top card in
    [one_onward] one further in the current order, in
    [next] next, going round, in
    [previous] previous, going round, in
    [card] the card's own
    [top] the top card's
    [this] the leading card's
    [edge] the top card is at the edge in
    [always] always
    [never] never
    [legal] it would be legal in a usual turn
    [table_empty] there is no top card
    [ascending] the order is ascending
    [descending] the order is descending
    [drawn] the card just drawn: its
    [identical] it is identical to the top card
    [hand] the cards in the player's hand are
    [rival_hand] the smallest other hand is
    [penalty] the penalty being faced is
    [players] the players still in are
    [discards] the discards are
    [streak] the last discards in a row with the same
    [pile] the cards in the pile are
   *[other] { $key }
  }
edit-half = { $half ->
    [first] is in the first half
    [second] is in the second half
   *[some] is one of
  }
edit-join = { $word ->
    [and] + and
   *[or] + or
  }
edit-joined = { $word ->
    [and] all of these hold
   *[or] any of these holds
  }
edit-not = not
edit-negated = Not so:
edit-remove-condition = Remove this condition
edit-one-way = A card may follow if
edit-way = Choice { $number }: a card may follow if
edit-add-way = Add another choice
edit-remove-way = Remove this choice
edit-bound = { $bound ->
    [at_most] at most
    [at_least] at least
   *[is] exactly
  }
edit-which-bound = More or fewer
edit-how-many = How many
edit-all-cards = all that fit
