compare-title = { $game }: did the change matter?
compare-matter = What matters: { $changes }.
compare-none-matter = No change is shown to matter.
compare-playing = Comparing
compare-no-change = Name at least one change to compare, as in --vs hand_size=6.
compare-unknown = The change '{ $change }' is not KEY=VALUE, a file or a variant.
compare-as-it-stands = { $name } is played as it stands: the base's variants, deck and settings are not added.
