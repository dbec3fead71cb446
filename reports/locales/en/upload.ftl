upload-title = How { $file } was read
upload-gone = The studio no longer has that card list. Drop it in again.
upload-game = With the rules of
upload-for-new-game = Use it for a new game
upload-to-settle = { $count ->
    [0] Check the columns below.
    [1] One row is still to be settled.
   *[other] { $count } rows are still to be settled.
  }
upload-use = Use this deck
upload-used = The deck is now the one in your list. Undo takes it back.
upload-leave = Leave the deck as it is
upload-columns = Which column holds what
upload-sheet = Sheet
upload-several-sheets = Several sheets name this game's cards. Choose the one that holds the deck.
upload-role = { $role ->
    [card] Card
   *[count] Count
  }
upload-no-column = no column
upload-unclear = { $confirmed ->
    [yes] Read this way, the list is still unclear. It needs a row for each card, with one column for its count. Choose other columns, or tidy the list and drop it in again.
   *[no] The columns could be read in more than one way. Check each menu. With no column for the count, each row is one copy.
  }
upload-confirm = These are right
upload-unused = Not read: { $columns }.
upload-rows = The rows
upload-row = Row
upload-read = Read as
upload-read-as = { $faces ->
    [1] { $count } × { $card }
   *[other] { $count } × { $card }, shared among { $faces } faces
  }
upload-cell = { $role }, row { $row }
upload-means = What '{ $name }' means
upload-choose = It means…
upload-new-card = a new card
upload-add-all = Add all { $count } unknown names as new cards
upload-added = { $count ->
    [1] The new card goes on anything and does nothing, until you give it a rule under Cards.
   *[other] The new cards go on anything and do nothing, until you give them rules under Cards.
  }
upload-skip = Leave this row out
upload-skipped = Left out.
upload-keep = Count it after all
upload-more-rows = The list goes on past these rows. Any that need settling come first.
