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
conditions-only-in-then = 'legal' and 'this' belong only in then.lay and then.further. Leave them out here.
conditions-reserved = Conditions use this word themselves. Choose another name.
