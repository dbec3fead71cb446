fix-title = { $game }: what to change

## The verdict

fix-sound = { $accepted ->
    [yes] No fault was found with { $players }, apart from what you accepted, so nothing was changed.
   *[no] No fault was found with { $players }, so nothing was changed.
}
fix-resized = { $accepted ->
    [yes] An edition was found with a deck of { $total } cards that has no fault with { $players }, apart from what you accepted.
   *[no] The game has no fault with { $players }, and an edition was found that stays so with a deck of { $total } cards.
}
fix-cleared = { $faults ->
    [1] { $accepted ->
        [yes] With { $players }, the game has 1 fault besides what you accepted, and it can be cleared.
       *[no] With { $players }, the game has 1 fault, and it can be cleared.
    }
   *[other] { $accepted ->
        [yes] With { $players }, the game has { $faults } faults besides what you accepted, and they can be cleared together.
       *[no] With { $players }, the game has { $faults } faults, and they can be cleared together.
    }
}
fix-size = { $smallest ->
    [yes] Proposal 1, the smallest found, changes { $things }.
   *[no] Proposal 1, the best found for being small and keeping the game's character, changes { $things }.
}
fix-things = { $count ->
    [1] 1 thing
   *[other] { $count } things
}
fix-others = { $count ->
    [1] There is 1 other proposal.
   *[other] There are { $count } other proposals.
}
fix-not-cleared = { $accepted ->
    [yes] No edition of { $total } was found that is surely free of faults with { $players }, apart from what you accepted.
   *[no] No edition of { $total } was found that is surely free of faults with { $players }.
}
fix-interrupted = { $found ->
    [yes] The search was interrupted. Below is the best edition so far, and it is unconfirmed.
   *[no] The search was interrupted before it had an edition to show.
}
fix-cut-short = The search was interrupted, so it may have more to find.
fix-resume = Run the same command again, and it goes on from where it stopped.
fix-accepted = You accepted { $faults }.

## When not all can be cleared

fix-in-the-way = What stands in the way
fix-whose = { $whose ->
    [nearest] This is what is left in the edition below:
    [untried] This is the game as it is:
   *[game] No edition that was tried came nearer than the game as it is:
}
fix-what-now = What you can do
fix-lift = { $count ->
    [1] Lift the lock on { $locks }.
   *[other] Lift the locks on { $locks }.
}
fix-lift-total = { $also ->
    [yes] Also allow a deck of { $total } cards.
   *[no] Allow a deck of { $total } cards.
}
fix-lift-in-file = { $count ->
    [1] The lock on { $locks } is in the game file, so take it out of "keep" there first.
   *[other] The locks on { $locks } are in the game file, so take them out of "keep" there first.
}
fix-lift-then = This edition then met every limit in the search's own games, but is unconfirmed: { $moves }
fix-lift-unchanged = The game as it is then met every limit in the search's own games.
fix-no-lift = { $locks ->
    [yes] A shorter search with no locks and any size of deck found no lock worth lifting.
   *[no] Nothing is locked but the size of the deck, and a shorter search found no other size that helps.
}
fix-accept = { $count ->
    [1] If you can live with this fault, let it stand and search again:
   *[other] If you can live with these faults, let them stand and search again. Leave out any that you still want cleared:
}

## A proposal

fix-name = { $state ->
    [cleared] Proposal { $number }
    [nearest] Nearest found
   *[unconfirmed] Best so far (unconfirmed)
}
fix-kind = { $kind ->
    [count] card counts
    [number] numbers
   *[rule] rules
}
fix-kinds = { $alone ->
    [yes] { $kinds } only
   *[no] { $kinds }
}
fix-heading = { $name }: { $kind }
fix-moved = The figures that moved
fix-played = { $confirmed ->
    [yes] Its figures come from fresh deals: at least { $games } at each player count.
   *[no] Its figures come from a hurried check, and some rest on only { $games }.
}
fix-files = Beside the page are its game file, { $game }, and its card list, { $deck }.
fix-character = The game's character
fix-character-caption = With { $players }. The search prefers editions that keep these figures as they are.
fix-chart = Character, against the game as it is
fix-axis = % of the figure before

## The rest

fix-accepted-heading = Faults that you accepted
fix-open = The games cannot tell whether these are faults of the game as it is, so nothing was changed for their sake.
fix-search = The search
fix-effort = { $candidates ->
    [1] 1 edition was tried, in { $games }. The search does not try every edition.
   *[other] { $candidates } editions were tried, in { $games }. The search does not try every edition, so a smaller or better one may exist.
}
fix-method = Each edition shown was played again on fresh deals at each of these player counts, with the bots and limits of a report. For that, the skilled bot was trained anew on the edition's rules.
fix-locks = Locked: { $locks }.
fix-much-less = It comes at a price in the game's character. Down by over a third: { $figures }.
