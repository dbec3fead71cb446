## A value that a game file cannot take. Each follows the key's name.

schema-too-many-refills = Give at most { $most } refills.
schema-quoted-number = Write the number without quotes: { $number }.
schema-chance = Give a chance from 0 to 1, not { $given }.
schema-must-lay = Give true, false or a list of cards, not { $given }.
schema-players-table = Write the range as players = {"{"} min = 2, max = 4 {"}"}.
schema-players-order = Keep min <= default <= max; they are { $min }, { $default } and { $max }.
schema-variant-kind = Describe the variant with either reading = "..." or house_rule = "...".

## Effects and the cards that follow

schema-one-thing = Give exactly one of do, draw, penalty, give, discard and lay in each effect.
schema-drawing = Drawing is written {"{"} draw = 2, who = "next" {"}"} or {"{"} penalty = 2 {"}"}.
schema-run-length = Give a number, "any" or "all", not { $given }.
schema-acts = Give true, false or "each", not { $given }.
schema-doubt = Write two numbers, one up to 1 and one from 1, such as [0.8, 1.25], not { $given }.
schema-other-effect = '{ $key }' goes only with { $effects }. The keys that this effect can have are: { $keys }.
schema-needs-key = Add the key '{ $key }' to this effect, as in { $example }.
schema-one-player = The { $key } of { $effect } must be one player. Use "chosen" or a neighbour, or break ties in another way than "all".
schema-no-ties = ties goes only with "leader" and "furthest behind". Leave it out here.
schema-at-most = at_most goes with until, or with a penalty that adds. Leave it out here.
schema-turns-until = A penalty of turns draws no cards. Leave out until.
schema-run-and-same = Cards cannot both share their { $attribute } and run through it. Leave out same, or give it another attribute.
