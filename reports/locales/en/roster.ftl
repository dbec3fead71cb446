roster-bot-fault = Bot { $bot }: { $problem }
roster-bad-name = Choose a name that no built-in bot has, without ',' or ':'.
roster-wrong-count = { $count } bots were named for { $players }. Name one for every seat or one for each seat, or set --players.
roster-no-habit = when needs a habit to go with: never, first or always_lays.
