## A key that is wrong in any TOML file. Each follows the key's name.

values-belongs-at-top = This key belongs at the top of the file, above the first [section]. Move it there.
values-belongs-under = There is no such key here. If you mean the one under { $heading }, put it below that heading.
values-no-such-key = There is no such key.
values-missing = This key is missing. Add it.
values-key-not-text = A key must be text, not { $given }.
values-double-brackets = Head each one with double brackets: { $heading }.
values-newer-format = The file is in format { $given }, and this fairdeck reads up to { $newest }. Upgrade fairdeck.

## A value of the wrong kind

values-want-text = Give text in "quotes", not { $given }.
values-want-truth = Give true or false, not { $given }.
values-want-number = Give a number, not { $given }.
values-want-whole = Give a whole number, not { $given }.
values-want-list = Give a list in [square brackets], not { $given }.
values-want-table = Give a table of keys, not { $given }.
values-not-allowed = { $given } is not allowed here.
values-other = This value cannot be used ("{ $original }").

## A value out of bounds

values-whole-between = Give a whole number from { $low } to { $high }, not { $given }.
values-bound-gt = The value should be greater than { $limit }.
values-bound-ge = The value should be greater than or equal to { $limit }.
values-bound-lt = The value should be less than { $limit }.
values-bound-le = The value should be less than or equal to { $limit }.
values-too-few = { $least ->
    [1] Give at least one item.
   *[other] Give at least { $least } items.
  }
values-too-many = Give at most { $most } items.

## The values of an attribute

values-not-values = Give words, whole numbers or a range such as "1..10", not { $given }.
values-backward-range = Write the range from low to high: "{ $range }".
values-odd-range = Write a range as "1..10" and several values as ["red", "blue"], not { $given }.
values-too-many-faces = This gives more than { $most } faces, which is the limit. Use fewer values.
values-each-once = Give at least one value, and each value once.
