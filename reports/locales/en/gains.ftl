gains-outcome = { $outcome ->
    [better] better
    [worse] worse
    [a_trade] a trade
    [no_different] no different
   *[cannot_tell] cannot tell
}
gains-meaning = { $outcome ->
    [better] It clears or eases a fault, and is not shown to bring or worsen any.
    [worse] It brings or worsens a fault, and is not shown to clear or ease any.
    [a_trade] It gains in one place and loses in another.
    [no_different] Against the limits it stands as the base does, though it may play differently.
   *[cannot_tell] These games show no sure gain or loss, and do not rule one out.
}
gains-kind = { $kind ->
    [cleared] Gain: cleared
    [eased] Gain: eased
    [brought] Loss: a new fault
   *[worsened] Loss: worse, and past the limit
}
gains-card = { $fault ->
    [overpowered_card] { $card } as too strong a card
    [burden_card] { $card } as a burden
    [dead_card] { $card } as a dead card
   *[other] { $label }: { $card }
}
gains-with-players = { $fault }, with { $players }
gains-no-card = not in the deck
gains-what = What happened
gains-players = Players
gains-limit = Limit
gains-stay = Past the limit, and much as in the base: { $faults }.
gains-open = { $count ->
    [1] For one figure, these games leave open whether there is a gain or a loss. Play more games (--games) to find out.
   *[other] For { $count } figures, these games leave open whether there is a gain or a loss. Play more games (--games) to narrow them down.
}
gains-card-figure = { $metric ->
    [worth] For a strong card or a burden, the figure is how far being dealt one moves the chance of winning.
    [laid_rate] For a dead card, the figure is the share of the copies picked up that are then laid.
   *[other] A card's figure here: { $label }.
}
gains-with-problem = { $kind ->
    [brought] { $outcome }, with a new problem
   *[worsened] { $outcome }, with a new or larger problem
}
gains-problem = { $kind ->
    [brought] Loss: a new problem
   *[worsened] Loss: worse, and a problem
}
gains-outweighed = It brings or worsens a problem. Its gains are all in lesser faults, and do not make up for that.
gains-figures = { $fault }: { $after }, against { $before } in the base. The limit is { $limit }.
gains-figure = { $fault }: { $after }. The limit is { $limit }.
gains-also = also with { $players }
gains-open-some = This table has only some of them, which may be problems.
gains-open-fold = Every open question, with its figures
gains-by-count = With { $players }: { $faults }.
gains-of-lost_bite = The game's bite
