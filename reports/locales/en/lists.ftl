## A card list as a whole

lists-total = { $path } is a deck of { $cards }.
lists-left-out = It leaves out, and so has no copies of: { $cards }.
lists-not-a-list = No column names this game's cards. Add a header row with 'card' and 'count'.
lists-no-cards = There are no cards under the header. Add a row for each card.
lists-one-sheet = The deck is read from the sheet '{ $name }' alone.
lists-several-sheets = Several sheets name this game's cards, and they cannot be read as the same deck. Choose one with { $options }. If each is a part of the deck, put them on one sheet.

## The option --column

lists-not-held = '{ $what }' is not something that a card list holds.
lists-no-sheets = This file has no sheets. Leave out --column sheet.
lists-column-twice = --column gives the column { $column } for both { $first } and { $second }.
lists-same-heading = Several columns are headed '{ $heading }'. Give --column { $what } a letter: { $letters }.
lists-no-column = There is no column '{ $name }'.

## Which column is which. A $column is a quoted heading or a letter, and an $option is typed as it stands.

lists-no-card-column = No column names this game's cards. Add a header row with 'card' and 'count', or use --column card=HEADING.
lists-choose-one = Choose one: { $first } or { $second }.
# $what is "count" or an attribute, here and in the next.
lists-two-columns = There are two { $what } columns, { $first } and { $second }, and they differ in row { $row }.
lists-ignored = The column { $column } is ignored. If it holds each card's { $what }, add { $option }.
lists-read-as-names = The column { $column } is read as the cards' names.
lists-names-no-card = The column { $column } is ignored, since it names no card.
lists-rival-names = The columns { $first } and { $second } name different cards in row { $row }.
lists-two-lists = If they are two lists, put one under the other.
lists-read-as-attribute = The column { $column } is read as each card's { $attribute }, since its cells are such values. If it is something else, add { $option }.
lists-may-be-attribute = The column { $column } may hold each card's { $attribute }, which would change the deck. If it does, add { $if_so }. If not, add { $if_not }.
lists-or-count = If it holds the number of copies, add { $option }.
lists-may-be-count = { $has_header ->
    [no] There is no header row, and the column { $columns } may hold the number of copies. If so, add { $if_so }. If each row is one copy, add { $if_not }.
   *[yes] No heading says which column is the count, and the column { $columns } may hold the number of copies. If so, add { $if_so }. If each row is one copy, add { $if_not }.
  }
lists-no-count = No column is read as the count, so each row is one copy.
lists-counts-by-value = The columns { $columns } seem to hold a count for each { $attribute }. Give each { $attribute } a row of its own, with one column for the { $attribute } and one for the count. To ignore those columns, add { $option }.
lists-switch = The column { $column } seems to leave some rows out of the deck. Delete those rows, or give them a count of 0. To count every row, add { $option }.
lists-may-be-total = The count must be the total over a row's faces, and the column { $column } may hold that.
lists-fuller-name = In row { $row }, the column { $column } says more about which card it is: '{ $cell }'. If that column holds the full names, add { $if_so }. To ignore it, add { $if_not }.

## Which card a row means

lists-ambiguous = This row could mean { $choices }. Write the one that you mean.
lists-such-as = { $card } (such as { $face })
lists-add-label = If it is another name for a card or a value, add it to the game file as a label.
lists-unknown-value = There is no { $attribute } '{ $value }'.
lists-value-not-shown = This card does not come with the { $attribute } '{ $value }'.
lists-blank-name = The card's name is blank. Fill it in or delete the row.

## Whether a row counts

lists-open-quote = A quote (") opens in this row and takes in the lines after it, which may be cards. Close the quote in this row, or remove it.
lists-card-above-header = This card is above the header. Move the header to the top of the list.
lists-row-above-header = This row is above the header, so it is not counted.
lists-hidden = This row is hidden or filtered out. Show it if its cards are in the deck, or else delete it.
lists-struck-out = This row is struck out. Delete it, or remove the line through it if its cards are in the deck.
lists-merged-name = The name is merged over rows with nothing else in them. Add a count column, or unmerge it.
lists-remark = '{ $cell }' is read as a remark, not as a card.
lists-title-or-card = '{ $cell }' may be a title or a card. Delete the row, or write the name of one card.
lists-other-total = The rows above this total add up to { $total }.

## How many copies

lists-merged-count = The count is merged over several cards, and may be for each or for all. Unmerge it.
lists-blank-count = The count is blank, which means 0 to some tools and 1 to others. Write the number.
lists-bad-count = The count '{ $cell }' is not a whole number from 0 to { $limit }. Correct it.
lists-extra-cells = This row has more cells than the header, so its count is unclear. Put quotes round a cell that holds the separator, or add the missing heading.
lists-uneven = { $total } cannot be shared evenly among the { $faces } faces of { $card }. The count is the total to print: use { $fewer } or { $more }, or give each face a row.
