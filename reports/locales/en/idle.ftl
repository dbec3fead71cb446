## A key that does nothing. Each $why is one of the reasons below.

idle-key = { $key } does nothing: { $why }
idle-part = { $key } does nothing for { $part }: { $why }
idle-used-elsewhere = It has a use only with other variants or another number of players.
idle-no-copies = The deck has no copies of { $card }.
idle-column = --column does nothing without a card list. Add --deck FILE.

## The user's own names, and how to mend them

idle-number-unused = no rule refers to it.
idle-attribute-unused = no card has it.
idle-label-unused = it is not an attribute or a value.
idle-did-you-mean = Did you mean { $key }?
idle-write-number = Write "{ $name }" where its number is meant.
idle-list-attribute = List it in a card's faces.
idle-remove = Remove it.

## Reasons

idle-own-matches = every card has a match of its own.
idle-no-draw = turn.draw is 0.
idle-no-lay-after-draw = nobody lays after a draw. See turn.after_drawing.
idle-no-answer = no penalty can be answered.
idle-no-penalty = no card sets a {"{"} penalty = N {"}"}.
idle-displaced = { $key } takes its place.
idle-no-child-pace = children have no pace of their own. Add pace.child_seconds_per_turn.
idle-untimed = no game was timed. Add pace.playtest_minutes.
idle-any-opens = any card may open. See opening.card.
idle-no-effect = no card has an effect.
idle-players = the game is not for that many players.
idle-empty-trigger = it has no effects.
idle-not-a-reading = it goes only with a reading.
idle-order = it changes the order, but no rule looks at it. Use 'onward' in a match.
idle-answered-sets-none = that card sets no penalty, and only a penalty can be answered. To stop its effects, list it under blocks instead. To make it a penalty, write { $line }.
idle-answers-none = the card answers no penalty. Add { $line }.
idle-only-an-answer = the card can only be an answer, and an answer goes whatever else is held.
idle-one-follower = only one card may follow. Give then.count.

## Reasons that only `check` finds

idle-condition-unmet = no card meets its condition.
idle-number-unreached = what uses it never comes into play.
idle-when-unmet = its when is never met.
idle-answers-when-unmet = the card never meets its answers_when.
idle-no-blocker = no other kind of card meets it.
idle-followers-alike = the cards that may follow do not differ in { $attribute }.
idle-in-reading = { $key } counts only in the reading { $name }, because it is written in that section. If it is meant for the whole game, move it to the top of the file, above the first [section].
idle-needs = it has a use only with { $line }.
idle-no-opening = no opening card is turned up.
idle-nothing-to-block = that card has no effect to block.
idle-no-such-play = the deck cannot make it, or all its cards count as a later play.
