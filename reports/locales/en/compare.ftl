compare-title = { $game }: the editions compared
compare-matter = These change the game's length, how often it ends or the gap between seats by enough to matter: { $changes }.
compare-none-matter = No edition is shown to change the game's length, how often it ends or the gap between seats by enough to matter.
compare-playing = Comparing
compare-no-change = Name at least one change to compare, as in --vs hand_size=6.
compare-unknown = The change '{ $change }' is not KEY=VALUE, a file or a variant.
compare-as-it-stands = { $name } is played as it stands: the base's variants, deck and settings are not added.
compare-counts-twice = The change '{ $change }' sets the number of players, so it needs one player count to compare with. Give --players one count, or leave this change out.
compare-first = Of these editions, the best is { $edition }.
compare-base-first = Of these editions, the best is the base, as it stands.
compare-tied-first = Of these editions, { $editions } share first place.
compare-all-tied = These games do not say which is best: no edition comes out ahead of the base, or behind it.
compare-circle = No edition is best. The base shares first place with { $editions }, because gains and losses among them go round in a circle.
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
compare-base-tied = These games give no reason to leave the base. It shares first place with { $editions }.
compare-why = { $tied ->
    [yes] { $edition } does better than the base in: { $faults }.
   *[no] It does better than the base in: { $faults }.
  }
compare-price = { $tied ->
    [yes] { $edition } does worse in: { $faults }.
   *[no] It does worse in: { $faults }.
  }
compare-harms = { $kind ->
    [brought] { $edition } brings a problem that the base does not have.
   *[worsened] { $edition } has a problem, and is worse in it than the base.
}
compare-keeps = { $edition } still has a problem.
compare-unsure = Play more games before you print { $edition }: a problem is not ruled out.
compare-many-checks = A comparison checks many figures at once, so a verdict needs more room than the interval shown.
compare-labelled = { $label } ({ $file })
compare-key = What it changes
compare-card = the card { $card }
compare-new-card = The new card { $card } says: { $rule }
compare-no-card = no such card
compare-not-set = not set
compare-other-mix = { $cards }, in another mix
compare-some-keys = It changes { $count } keys. These are the first { $shown }.
compare-other-keys = The other { $count } keys
compare-figures = Its figures against the limits
compare-lost-bite = { $edition } has lost its bite with { $players }.
compare-bite-kept = It keeps { $figure } of the base's bite, which is how often players attack each other and how hard.
