finding-seat_gap = { $verdict ->
    [over] The seats are unfair with { $players }.
    [within] The seats are fair with { $players }.
   *[unsure] The seats may be unfair with { $players }.
}
finding-unfinished_rate = { $verdict ->
    [over] Too many games do not end with { $players }.
    [within] Games end often enough with { $players }.
   *[unsure] Too many games may not end with { $players }.
}
finding-mean_minutes = { $verdict ->
    [over] Games run long with { $players }.
    [within] The length is fine with { $players }.
   *[unsure] Games may run long with { $players }.
}
finding-p95_minutes = { $verdict ->
    [over] The longest games drag with { $players }.
    [within] Even long games are bearable with { $players }.
   *[unsure] The longest games may drag with { $players }.
}
finding-mean_gap_seconds = { $verdict ->
    [over] Players wait long for their turn with { $players }.
    [within] Players do not wait long for their turn with { $players }.
   *[unsure] Players may wait long for their turn with { $players }.
}
finding-mean_wait_minutes = { $verdict ->
    [over] The winner waits long for the end with { $players }.
    [within] The winner does not wait long with { $players }.
   *[unsure] The winner may wait long for the end with { $players }.
}
finding-no_choice_rate = { $verdict ->
    [over] Players have too few choices with { $players }.
    [within] Players have enough choices with { $players }.
   *[unsure] Players may have too few choices with { $players }.
}
finding-stuck_rate = { $verdict ->
    [over] Players are often stuck with { $players }.
    [within] Players are not stuck too often with { $players }.
   *[unsure] Players may be stuck too often with { $players }.
}
finding-p95_longest_drought = { $verdict ->
    [over] A player can go long without laying with { $players }.
    [within] Long runs without laying are rare with { $players }.
   *[unsure] Long runs without laying may be too common with { $players }.
}
finding-p95_largest_hand = { $verdict ->
    [over] Hands grow too large with { $players }.
    [within] Hands stay small enough with { $players }.
   *[unsure] Hands may grow too large with { $players }.
}
finding-overpowered_card = { $verdict ->
    [over] { $card } is overpowered with { $players }.
    [within] { $card } is not overpowered with { $players }.
   *[unsure] { $card } may be overpowered with { $players }.
}
finding-burden_card = { $verdict ->
    [over] { $card } is a burden with { $players }.
    [within] { $card } is not too great a burden with { $players }.
   *[unsure] { $card } may be a burden with { $players }.
}
finding-dead_card = { $verdict ->
    [over] { $card } is a dead card with { $players }.
    [within] { $card } is laid often enough with { $players }.
   *[unsure] { $card } may be a dead card with { $players }.
}
finding-skill = { $verdict ->
    [over] Playing well hardly helps with { $players }.
    [within] Playing well helps with { $players }.
   *[unsure] Playing well may hardly help with { $players }.
}
finding-cards = { $verdict ->
    [within] No card is dead, overpowered or a burden with { $players }.
    [alone] No card is dead.
   *[unsure] With { $players }, some of these cards may be dead, overpowered or a burden: { $cards }.
}
finding-limit = { $floor ->
    [yes] The lower limit is { $limit }.
   *[no] The limit is { $limit }.
}
finding-open = { $pace ->
    [yes] The pace is not known well enough to tell. Time more real games, and count the turns in some.
   *[no] It takes more games to tell.
  }
finding-no-figure = Too few games had a winner, or were played, to measure it.
finding-stopped = Too many games were stopped at { $turns } to tell. Make them end, or raise max_turns.
finding-unfinished-count = Unfinished games count as if they ended at { $turns }.
finding-finished-length = A finished game averages { $figure }.
finding-among = This was found among { $bots }.
finding-learned-elsewhere = They learned to play with { $players }, so before you act, check it in a report for this player count alone.
finding-bots-at = { $only ->
    [yes] { $bots } (only with { $players })
   *[no] { $bots } ({ $players })
}
finding-fine-with = It depends on who plays: with { $bots } it is fine.
finding-also-with = It also shows among { $bots }.
finding-command = { $wider ->
    [yes] This gives the figure again. The report's interval is wider than the command's, since the report chose when to stop playing.
   *[no] This gives the figure again.
}
finding-example = This replays one such game.
finding-looked-twice = The interval is wider than the command's, since the report chose when to stop playing.
finding-worst = The figure is worst with { $players }.
finding-lost_bite = { $verdict ->
    [over] The game has lost its bite with { $players }.
    [within] The game keeps enough of its bite with { $players }.
   *[unsure] The game may have lost its bite with { $players }.
}
finding-original = { $is_own ->
    [yes] The original is { $file } as it is written, without your changes.
   *[no] The original is { $file }, which this game extends.
}
finding-fall = { $figure }: from { $before } to { $after }.
finding-gentler = If a gentler game is what you want, set { $key } to 0 to switch this warning off.
finding-early_lead_rate = { $verdict ->
    [over] The early leader runs away with the match with { $players }.
    [within] The match is still open after its first round with { $players }.
   *[unsure] The early leader may run away with the match with { $players }.
}
finding-mean_idle_minutes = { $verdict ->
    [over] Players who are knocked out sit idle for long with { $players }.
    [within] Players who are knocked out do not sit idle for long with { $players }.
   *[unsure] Players who are knocked out may sit idle for long with { $players }.
}
