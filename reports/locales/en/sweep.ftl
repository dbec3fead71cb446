sweep-playing = Sweeping
sweep-too-many = That is { $count } combinations, and the limit is { $limit }. Vary fewer, or use tune.
sweep-option-unused = The sweep varies { $key }, so its rows do not use the { $key } option.
sweep-none-playable = No combination can be played. The first one: { $reason }
sweep-title = { $game }: sweep of { $keys }
sweep-no-length = It takes more games to measure their length.
sweep-length-at = { $minutes } at { $settings }
sweep-lengths = { $several ->
    [yes] Games average from { $shortest } to { $longest }.
   *[no] Games average { $shortest }.
}
sweep-not-played = not played
sweep-first-rows = The first { $shown } of { $count } rows; results.csv has them all.
sweep-refused = { $count ->
    [1] 1 combination could not be played
   *[other] { $count } combinations could not be played
}
sweep-map = { $figure }, in { $unit }
sweep-panel = { $title }: { $settings }
sweep-map-description = A heat map by { $across } and { $down }. The table and results.csv hold the same figures.
sweep-first-panels = Only the first { $count } panels of each figure are drawn.
