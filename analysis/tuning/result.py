"""What a search found, in words, JSON and tables."""

import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.figures import counted, listed, player_counts, with_interval
from fairdeck.analysis.legacy import frame
from fairdeck.analysis.metrics.definitions import criterion
from fairdeck.analysis.metrics.estimates import RISK, Estimate, as_columns, as_json, each_as_json
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.tuning.search import Search
from fairdeck.analysis.tuning.targets import Target
from fairdeck.analysis.tuning.trials import CONFIRM_RISK, Problem, Trial
from fairdeck.sim.rules.game import Game

if TYPE_CHECKING:
    import pandas as pd

_Result = tuple[Target, int, Estimate | None]


def _room(result: _Result) -> float:
    target, _, estimate = result
    return min(estimate.low - target.low, target.high - estimate.high) if estimate else -math.inf


@dataclass
class Tuning:
    lab: Lab
    problem: Problem
    search: Search
    seconds: float | None  # the time budget, if one was given
    stopped: str  # "finished", "time" or "interrupted"
    before: Trial
    answers: list[Trial]  # confirmed, the best first
    second_opinion: Trial | None = None
    one_more: dict[str, Trial] = field(default_factory=dict)  # the best answer with one key raised by one
    other_games: int = 0
    files: list[Path] = field(default_factory=list)  # the game file and the card list, once written

    @property
    def best(self) -> Trial:
        return self.answers[0]

    @property
    def met(self) -> bool:
        return self.best.confirmed

    @property
    def game(self) -> Game:
        return self.lab.with_pace_fixed.changed(settings=self.problem.space.settings(self.best.point))

    def changes(self, answer: Trial) -> list[str]:
        space = self.problem.space
        moves = zip(space.keys, space.present_in_words(), answer.point, strict=True)
        return [f"{key} from {old} to {new}" for key, old, new in moves if old != str(new)]

    def worst(self, trial: Trial) -> dict[str, _Result]:
        """Each target at the player count where it has least room."""
        results = sorted(trial.results(), key=_room, reverse=True)
        return {target.name: found for target in self.problem.targets for found in results if found[0] is target}

    def unmet(self, trial: Trial, risk: float) -> dict[str, str]:
        """A clause on each target that is not met, by its name, where it has least room."""
        clauses: dict[str, str] = {}
        for target, count, _ in sorted(trial.unmet(risk), key=lambda result: (bool(result[0].guards), _room(result))):
            found = target.metric.estimate(trial.samples[count], RISK)
            shown = f"is {with_interval(found, target.metric.unit)}" if found else "cannot be measured"
            clause = f"{target.name} {shown} with {player_counts([count])}, and should be {target}"
            clauses.setdefault(target.name, f"{clause} ({target.guards})" if target.guards else clause)
        return clauses

    @property
    def verdict(self) -> str:
        changes = self.changes(self.best)
        if self.met:
            found = f"Change {listed(changes)}." if changes else "The game meets them as it is."
            return f"The targets are met. {found}"
        if self.best.missed(RISK):
            opening = "No settings were found that meet the targets"
        else:
            opening = "The nearest answer cannot be confirmed on these games"
        in_the_way = "; ".join(self.unmet(self.best, CONFIRM_RISK).values())
        nearest = f"changes {listed(changes)}" if changes else "is the game as it is"
        broken = any(one.damage for one in self.search.candidates) and not self.best.damage
        among = "those tried that leave few games unfinished" if broken else "those tried"
        among += ", taking all the targets together," if len(self.problem.targets) > 1 else ""
        return f"{opening}. In the way: {in_the_way}. The nearest of {among} {nearest}."

    @property
    def warnings(self) -> list[str]:
        told = []
        if cut := {"time": "The time ran out", "interrupted": "The search was interrupted"}.get(self.stopped):
            tried = counted(len(self.search.candidates), "candidate")
            told.append(f"{cut} after {tried}, so a better answer may exist.")
        for number, answer in enumerate(self.answers, 1):
            fair_tests = [sample for sample in answer.samples.values() if not sample.has_mixed_bots]
            if unfair := [sample.players for sample in fair_tests if sample.judge(criterion("seat_gap")) == "over"]:
                which = f"answer {number}" if self.met else "the nearest answer"
                told.append(f"In {which} the seats are unfair with {player_counts(unfair)}.")
        if self.met and self.second_opinion and (unmet := self.unmet(self.second_opinion, RISK)):
            holds = "does not hold" if self.second_opinion.missed(RISK) else "is not shown to hold"
            bots = self.second_opinion.setups[0].bots[0].name
            told.append(f"The answer {holds} with {bots} bots: {'; '.join(unmet.values())}.")
        return told

    @property
    def trade_offs(self) -> list[str]:
        """What each other answer costs and gives, beside the first."""
        count, told = self.problem.request.main_players, []
        for number, answer in enumerate(self.answers[1:], 2):
            own, first = answer.samples[count], self.best.samples[count]
            moves = [
                f"{own.metrics[name].label.lower()} by {with_interval(move, own.metrics[name].unit, change=True)}"
                for name in self.shown_metrics
                if (move := own.minus(first, name)) and not move.low <= 0 <= move.high
            ]
            extra = answer.change - self.best.change
            cost = f"is a larger change than answer 1, by {extra}" if extra else "is as small a change as answer 1"
            effect = f"moves {listed(moves)}" if moves else "is not shown to differ from it"
            told.append(f"Answer {number} {cost}, and {effect}.")
        return told

    def effect_of_one_more(self, key: str, metric: str) -> Estimate | None:
        count = self.problem.request.main_players
        return self.one_more[key].samples[count].minus(self.one_more[""].samples[count], metric)

    @property
    def shown_metrics(self) -> list[str]:
        targets = [target.name for target in self.problem.targets]
        length = "mean_minutes" if "mean_minutes" in targets else "mean_turns"
        return list(dict.fromkeys([*targets, length, "unfinished_rate", "seat_gap"]))

    def _answer(self, trial: Trial) -> dict[str, Any]:
        by_count = {count: each_as_json(sample.estimates()) for count, sample in trial.samples.items()}
        hardest = {name: as_json(estimate) for name, (_, _, estimate) in self.worst(trial).items()}
        return {
            "met": trial.confirmed,
            "settings": self.problem.space.settings(trial.point),
            "confirmed": by_count[self.problem.request.main_players] | hardest,
            "by_players": {str(count): estimates for count, estimates in by_count.items()},
            "change": trial.change,
            "total": self.problem.space.total(trial.point),
            "games": trial.games,
        }

    def summary(self) -> dict[str, Any]:
        return {
            **self._answer(self.best),
            "verdict": self.verdict,
            "warnings": self.warnings,
            "blocking": list(self.unmet(self.best, CONFIRM_RISK)),
            "before": self._answer(self.before)["confirmed"],
            "alternatives": list(map(self._answer, self.answers[1:])),
            "one_more": {
                key: {metric: as_json(self.effect_of_one_more(key, metric)) for metric in self.shown_metrics}
                for key in self.one_more
                if key
            },
            "stopped": self.stopped,
            "candidates": len(self.search.candidates),
            "games_played": self.search.games_played + self.other_games,
        }

    def tables(self) -> dict[str, "pd.DataFrame"]:
        trials = {"before": self.before} | {f"answer {n}": trial for n, trial in enumerate(self.answers, 1)}
        return {
            "results": frame(
                {
                    "answer": name,
                    "met": trial.confirmed,
                    **self.problem.space.settings(trial.point),
                    "players": count,
                }
                | {
                    column: number
                    for metric in self.shown_metrics
                    for column, number in as_columns(sample.estimate(metric), metric).items()
                }
                for name, trial in trials.items()
                for count, sample in trial.samples.items()
            ),
            "one_more": frame(
                {"key": key, "metric": metric, **as_columns(self.effect_of_one_more(key, metric), "difference")}
                for key in self.one_more
                for metric in self.shown_metrics
                if key
            ),
        }
