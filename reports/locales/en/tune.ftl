tune-seconds = seconds must be a number above 0, not { $text }.
tune-no-deal = None of the settings tried can be dealt. Allow more cards or a smaller hand_size.
tune-searching = Searching
tune-confirming = Confirming
tune-playing-present = Playing the present game
tune-looking-around = Looking around
tune-stopping = Stopping. The best answer so far gets a quick check; Ctrl-C again gives that up.
tune-slips = This is judged with bots that slip on { $percent }% of their choices. Without slips they repeat themselves.
tune-title = { $game }: tuning
tune-candidates = { $count ->
    [1] 1 candidate
   *[other] { $count } candidates
}
tune-tried = { $count ->
    [1] 1 candidate tried by { $bots }
   *[other] { $count } candidates tried by { $bots }
}
tune-at-most = at most { $high }
tune-at-least = at least { $low }
tune-between = { $low } to { $high }
tune-move = { $key } from { $old } to { $new }
tune-met = The targets are met. Change { $changes }.
tune-met-already = The targets are met. The game meets them as it is.
tune-not-met = { $surely ->
    [yes] No settings were found that meet the targets.
   *[no] The nearest answer cannot be confirmed on these games.
}
tune-in-the-way = In the way: { $misses }.
tune-miss = { $name } is { $figure } with { $players }, and should be { $bounds }
tune-unmeasured = { $name } cannot be measured with { $players }, and should be { $bounds }
tune-guard = { $guard ->
    [threshold] { $miss } (that is the game's threshold, and a target of your own can take its place)
    [open_mean] { $miss } (with more, an average length has no upper end)
    [all_games] { $miss } (counting unfinished games at the limit)
   *[finished_games] { $miss } (in finished games)
}
tune-nearest-changes = The nearest of those tried changes { $changes }.
tune-nearest-unchanged = The nearest of those tried is the game as it is.
tune-all-together = Nearness is judged by all the targets together.
tune-passed-over = Settings that leave too many games unfinished were passed over.
tune-warning = Warning: { $warning }
tune-cut-short = { $stopped ->
    [time] The time ran out after { $candidates }, so a better answer may exist.
   *[interrupted] The search was interrupted after { $candidates }, so a better answer may exist.
}
tune-unfair = { $met ->
    [yes] In answer { $number } the seats are unfair with { $players }.
   *[no] In the nearest answer the seats are unfair with { $players }.
}
tune-second-opinion = { $surely ->
    [yes] The answer does not hold with { $bots }: { $misses }.
   *[no] The answer is not shown to hold with { $bots }: { $misses }.
}
tune-at-likeliest-pace = The targets in time are met at the likeliest pace. The real games leave the pace in doubt, so your table may miss them: see the ranges, and time more games.
tune-cost = { $extra ->
    [0] Answer { $number } is as small a change as answer 1.
   *[other] Answer { $number } is a larger change than answer 1, by { $extra }.
}
tune-difference = { $figure }, { $move }
tune-differs = How it differs with { $players }: { $moves }.
tune-no-difference = With { $players }, its figures are not shown to differ.
tune-files = Beside the page are the game file { $game } and the card list { $deck }.
tune-files-hold = { $verdict ->
    [within] They meet the targets with { $players }. Run a report on the game file before you print.
    [over] They hold the nearest answer, and miss the targets.
   *[unsure] They hold the nearest answer, and are not shown to meet the targets.
}
tune-setting = Setting
tune-before = Before
tune-answer = { $met ->
    [yes] Answer { $number }
   *[no] Nearest
}
tune-total = Cards in all
tune-size = Size of the change
tune-target = Target
tune-at-count = { $figure }, { $players }
tune-meets = Meets the targets
tune-verdict = { $verdict ->
    [within] yes
    [over] no
   *[unsure] cannot tell
}
tune-fresh = { $count ->
    [1] Each answer played 1 fresh game, which had no part in the search.
   *[other] Each answer played { $count } fresh games, which had no part in the search.
}
tune-rougher = Before rests on { $games }, so it is rougher.
tune-least-room = Each of your targets is shown at the player count where it has least room.
tune-every-count = Every player count
tune-one-more-heading = What one more does
tune-one-more = One more
tune-one-more-caption = From the first answer, with { $players }: one more copy of each face of a card, or one more of any other number.
tune-axis = change in { $unit }
tune-moved = { $new } ({ $step })
tune-of-card = { $figure }: { $card }
tune-in-words = In words: { $moves }.
tune-dead =
    { $met ->
        [yes] In answer { $number }, { $cards } can never be laid.
       *[no] In the nearest answer, { $cards } can never be laid.
    }
