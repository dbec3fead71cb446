## A condition that cannot be read. Its own words are English in every language.

conditions-too-long = A condition may have at most { $most } characters. Shorten it.
conditions-too-deep = Brackets and 'not' may be nested at most { $most } deep. Simplify the condition.
conditions-no-joint = Expected 'and' or 'or' before '{ $word }' in "{ $text }".
conditions-lacks-attribute = "{ $text }" stops too early. Add a condition or an attribute.
conditions-lacks-value = "{ $text }" stops too early. Add a value.
conditions-open-bracket = A bracket is not closed in "{ $text }". Add the ")".
conditions-bare-value = '{ $word }' is a value. Join several with commas, as in "card is a, b".
conditions-bad-start = A condition cannot start with '{ $word }'.
conditions-lacks-is = After '{ $attribute }' write 'is' and a value, as in "{ $example }".
conditions-only-in-then = 'legal' and 'this' belong only in then.lay and then.further, and in an effect's cards and until. Leave them out here.
conditions-reserved = Conditions use this word themselves. Choose another name.
conditions-lacks-bound = After '{ $count }' write 'at most', 'at least' or 'is', and a number, as in "{ $example }".
conditions-no-counts = This condition can look only at cards, as in "same colour". Leave out counts such as 'hand', and 'drawn'.
conditions-only-counts = This condition can only count, as in "hand at most 2". It can count hand, rival hand, penalty, players, pile, discards and streak.
conditions-legal-counts = Here a card's match counts something, so until cannot say 'legal'. Describe the card itself, as in "same colour".
conditions-too-many-counts = The counts in the conditions tell more than { $most } situations apart. Use fewer different numbers in them.
conditions-streak-of = After 'streak' name what the discards share, as in "{ $example }".
conditions-two-streaks = A game can count streaks of one attribute only, and this one counts those of { $attribute }. Use that one here too.
