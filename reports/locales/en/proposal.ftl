## Comments in the game file that is written for a proposal. First, those at its head.

proposal-head = { $game }: proposal { $number } of fairdeck fix.
proposal-unconfirmed = NOT CONFIRMED: its test on fresh deals was not completed. Run a report on this file before you rely on it.
proposal-not-clearing = NOT A FULL FIX: some problems or warnings remain, or may remain.
proposal-may-bring = It may bring a new problem or warning, which was too near its limit to tell.
proposal-decks-differ = The deck depends on the number of players. The card list has the most copies of each card that any number uses. Play from this file alone, since --deck would give every number of players that deck.
proposal-whole = This file holds the whole game, and needs no other. What it changes:

## Each of these stands above the lines that it explains

proposal-own = From the variants, card list and settings that you gave
proposal-no-line = (The file that this one extends already has it so.)
proposal-spared = These player counts keep a value of their own
proposal-pace = The pace, as it was before the changes
proposal-assumed = Assumptions that come with the variants and settings above
proposal-no-longer-true = Assumptions about rules that have now changed
proposal-variants = Variants that are now part of the rules, or no longer fit them
