"""What the skilled bot learned, in words."""

from collections.abc import Sequence
from typing import Any

from fairdeck.analysis.playing.habits import Habit
from fairdeck.analysis.playing.result import Result
from fairdeck.reports.language import say
from fairdeck.reports.number_words import joined, with_interval


def habit_words(result: Result[Any], habits: Sequence[Habit]) -> list[str]:
    if not result.making.learned:
        return [say("habits-untrained")]
    rules = result.request.game.rules(result.request.main_players, playable=False)

    def worded(habit: Habit) -> str:
        return joined(
            say("habits-way", way=habit.way, card=rules.names(habit.card)),
            say("habits-moment", moment=habit.moment) if habit.moment else "",
            say("habits-picks", own=with_interval(habit.own, "share"), usual=with_interval(habit.usual, "share")),
        )

    return list(map(worded, habits)) or [say("habits-none")]
