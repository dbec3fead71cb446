compare-title = { $game }: the editions compared
compare-matter = What matters for length, endings or seats: { $changes }.
compare-none-matter = No change is shown to matter for length, endings or seats.
compare-playing = Comparing
compare-no-change = Name at least one change to compare, as in --vs hand_size=6.
compare-unknown = The change '{ $change }' is not KEY=VALUE, a file or a variant.
compare-as-it-stands = { $name } is played as it stands: the base's variants, deck and settings are not added.
compare-counts-twice = The change '{ $change }' sets the number of players, so it needs one player count to compare with. Give --players one count, or leave this change out.
compare-base = the base
compare-first = First place goes to { $edition }.
compare-base-first = First place goes to the base, as it stands.
compare-tied-first = First place is shared by { $editions }.
compare-all-tied = No edition comes out ahead of the base, or behind it.
compare-tie = { $rank } (tie)
compare-column = { $column ->
    [edition] Edition
    [rank] Rank
    [outcome] Against the base
    [gains] Better in
   *[losses] Worse in
}
compare-own-limits = It has its own { $keys }, but is judged by the base's limits.
compare-rule = A fault is a figure past one of the base's limits. A gain is a fault that is surely cleared or made smaller, and a loss is one that is surely brought or made larger; a move within the limits is neither. For the ranks, every two editions are weighed against each other, and problems count before warnings. An edition's rank is one more than the number of editions shown to be ahead of it.
compare-slips = With { $players } the bots repeat themselves in some edition, so there all are judged with bots that slip now and then.
compare-not-measured = What takes matches between bots is left to the report, and is not judged here: { $criteria }.
compare-moves = How far each change moves the game
compare-in-words = These moves in words
compare-with-players = With { $players }: { $text }
compare-axis = change in { $unit }
compare-own-pace = Its pace is not the base's, and that alone changes its minutes.
