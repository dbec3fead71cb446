"""A search, then its answers confirmed on deals that it never saw."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.estimates import RISK, Estimate, as_columns, as_json
from fairdeck.analysis.figures import counted, listed, player_counts, with_interval
from fairdeck.analysis.lab import Lab, Plan, first_guess, frame
from fairdeck.analysis.request import Request
from fairdeck.analysis.tuning.search import Search
from fairdeck.analysis.tuning.space import Space
from fairdeck.analysis.tuning.targets import Target, parse_targets
from fairdeck.analysis.tuning.trials import Problem, Trial, play_up_to
from fairdeck.sim import progress
from fairdeck.sim.bots.roster import LADDER
from fairdeck.sim.errors import InputError
from fairdeck.sim.rules.game import Game

if TYPE_CHECKING:
    import pandas as pd

DEFAULT_GAMES = 100_000
DEFAULT_SECONDS = 120
_ANSWERS = 3
_ATTEMPTS = 5
_CONFIRM_RISK = RISK / _ATTEMPTS  # every retry is another chance to pass by luck
_HURRIED_GAMES = 5_000


@dataclass
class Tuning:
    lab: Lab
    problem: Problem
    search: Search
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
        return is_confirmed(self.best)

    @property
    def game(self) -> Game:
        """With the pace fixed, since a playtest of the old rules would be taken for one of the new."""
        seconds = self.best.samples[self.problem.counts[0]].seconds_per_turn
        settings: dict[str, Any] = self.problem.space.settings(self.best.point)
        pace = self.problem.request.game.file.pace
        if pace.playtest_minutes:
            settings["pace.playtest_turns"] = max(round(60 * pace.playtest_minutes / seconds), 1)
        return self.problem.request.game.changed(settings=settings)

    def changes(self, answer: Trial) -> list[str]:
        space = self.problem.space
        moves = zip(space.keys, space.present, answer.point, strict=True)
        return [f"{key} {old} → {new}" for key, old, new in moves if old != new]

    def worst(self, trial: Trial) -> dict[str, tuple[Target, int, Estimate | None]]:
        """Each target at the player count where it has least room."""

        def room(result: tuple[Target, int, Estimate | None]) -> float:
            target, _, estimate = result
            return min(estimate.low - target.low, target.high - estimate.high) if estimate else float("-inf")

        results = sorted(trial.results(), key=room, reverse=True)
        return {target.name: found for target in self.problem.targets for found in results if found[0] is target}

    def unmet(self, trial: Trial, risk: float) -> list[str]:
        return [
            f"{target.name} is {with_interval(estimate, target.metric.unit)} with {player_counts([count])}, "
            f"and should be {target}"
            for target, count, estimate in self.worst(trial).values()
            if not target.met(trial.samples[count].estimate(target.name, risk))
        ]

    @property
    def verdict(self) -> str:
        changes = listed(self.changes(self.best))
        if self.met:
            found = f"Change {changes}." if self.changes(self.best) else "The game meets them as it is."
            return f"The targets are met. {found}"
        opening = (
            "No settings were found that meet the targets"
            if self.best.missed(RISK)
            else ("The nearest answer is too close to a target's edge to confirm; more games may settle it")
        )
        return f"{opening}. In the way: {'; '.join(self.unmet(self.best, _CONFIRM_RISK))}. Nearest changes: {changes}."

    @property
    def warnings(self) -> list[str]:
        cut = {"time": "The time ran out", "interrupted": "The search was interrupted"}.get(self.stopped)
        told = (
            [f"{cut} after {counted(len(self.search.candidates), 'candidate')}, so a better answer may exist."]
            if cut
            else []
        )
        if self.second_opinion and (unmet := self.unmet(self.second_opinion, RISK)):
            holds = "does not hold" if self.second_opinion.missed(RISK) else "is not shown to hold"
            told.append(
                f"The answer {holds} with {self.second_opinion.setups[0].bots[0].name} bots: {'; '.join(unmet)}."
            )
        return told

    @property
    def trade_offs(self) -> list[str]:
        """What each other answer costs and gives, beside the first."""
        count, told = self.problem.request.main_players, []
        for number, answer in enumerate(self.answers[1:], 2):
            own, first = answer.samples[count], self.best.samples[count]
            moves = [
                f"{name} by {with_interval(move, own.metrics[name].unit, change=True)}"
                for name in self.shown_metrics
                if (move := own.minus(first, name)) and not move.low <= 0 <= move.high
            ]
            extra = answer.change - self.best.change
            cost = f"is a larger change than answer 1, by {extra}" if extra else "is as small a change as answer 1"
            told.append(f"Answer {number} {cost}, and {'moves ' + listed(moves) if moves else 'measures the same'}.")
        return told

    def effect_of_one_more(self, key: str, metric: str) -> Estimate | None:
        count = self.problem.request.main_players
        return self.one_more[key].samples[count].minus(self.one_more[""].samples[count], metric)

    @property
    def shown_metrics(self) -> list[str]:
        usual = ("mean_turns", "unfinished_rate", "seat_gap")
        return list(dict.fromkeys([*(target.name for target in self.problem.targets), *usual]))

    def _answer(self, trial: Trial) -> dict[str, Any]:
        by_count = {
            count: {name: as_json(value) for name, value in sample.estimates().items()}
            for count, sample in trial.samples.items()
        }
        hardest = {name: as_json(estimate) for name, (_, _, estimate) in self.worst(trial).items()}
        return {
            "met": is_confirmed(trial),
            "settings": self.problem.space.settings(trial.point),
            "confirmed": by_count[self.problem.request.main_players] | hardest,
            "by_players": {str(count): estimates for count, estimates in by_count.items()},
            "change": trial.change,
            "total": sum(trial.setups[0].rules.copies),
            "games": trial.games,
        }

    def summary(self) -> dict[str, Any]:
        return self.lab.header("tune") | {
            **self._answer(self.best),
            "verdict": self.verdict,
            "warnings": self.warnings,
            "blocking": [
                name for name, (target, _, estimate) in self.worst(self.best).items() if not target.met(estimate)
            ],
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
                    "met": is_confirmed(trial),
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


def is_confirmed(trial: Trial) -> bool:
    return trial.met(_CONFIRM_RISK)


def _confirm(tuning: Tuning, games: int, wanted: int) -> None:
    """The best candidates in turn, each on a seed of its own. An alternative must differ in more than one swap."""
    problem, ranked = tuning.problem, tuning.search.ranked()
    hopeful = [one for one in ranked if one.met] or [one for one in ranked[:2] if not one.missed] or ranked[:1]
    trials: list[Trial] = []
    for one in hopeful:
        confirmed = list(filter(is_confirmed, trials))
        if len(trials) == _ATTEMPTS or len(confirmed) == wanted:
            break
        apart = min(len(one.trial.point), 3)
        if all(sum(a != b for a, b in zip(one.trial.point, other.point, strict=True)) >= apart for other in confirmed):
            trials.append(Trial(problem, one.trial.point, problem.setups(one.trial.point, f"confirm {len(trials)}")))
            tuning.other_games += play_up_to(tuning.lab, trials[-1:], games, "Confirming")
    tuning.answers = list(filter(is_confirmed, trials)) or [min(trials, key=lambda trial: trial.distance)]


def _look_around(tuning: Tuning, games: int) -> None:
    problem, point = tuning.problem, tuning.best.point
    second = LADDER["child" if problem.request.bot_names == "casual" else "casual"]
    opinion = problem.trial(point, "second opinion", [second])
    here = Problem(problem.request, problem.space, problem.targets, (problem.request.main_players,))
    raised = {key: (*point[:n], point[n] + 1, *point[n + 1 :]) for n, key in enumerate(problem.space.keys)}
    one_more = {key: trial for key, other in {"": point, **raised}.items() if (trial := here.trial(other, "one more"))}
    tuning.other_games += play_up_to(
        tuning.lab, [*filter(None, [opinion]), *one_more.values()], games, "Looking around"
    )
    tuning.second_opinion, tuning.one_more = opinion, one_more


def _play(lab: Lab, problem: Problem, games: int, seconds: float) -> Tuning:
    search = Search(lab, problem, games)
    before = Trial(problem, problem.space.present, problem.setups(None, "before"))
    tuning = Tuning(lab, problem, search, "finished", before, [])
    try:
        tuning.stopped = "finished" if search.run(seconds) else "time"
        if not search.candidates:
            raise InputError("None of the settings tried can be dealt. Allow more cards or a smaller hand_size.")
        _confirm(tuning, games, _ANSWERS)
        tuning.other_games += play_up_to(lab, [before], max(games // 4, 1), "Playing the present game")
        _look_around(tuning, max(games // 4, 1))
    except KeyboardInterrupt:
        if not search.candidates:
            raise
        progress.listener.notice("Stopping. The best answer so far gets a quick check; Ctrl-C again gives that up.")
        tuning.stopped = "interrupted"
        if not tuning.answers:
            _confirm(tuning, min(games, _HURRIED_GAMES), 1)
        tuning.other_games += play_up_to(lab, [before], min(games, _HURRIED_GAMES) // 4 + 1)
    return tuning


def plan_tune(
    request: Request,
    *,
    vary: Mapping[str, Any] | None = None,
    target: Mapping[str, Any] | None = None,
    total: int | str | None = None,
    max_total: int | str | None = None,
    multiple_of: int | str | None = None,
    seconds: float = DEFAULT_SECONDS,
) -> Plan[Tuning]:
    counts = request.counts or (request.players,)
    setups = [request.setup(count) for count in counts]
    limits = {"total": total, "max_total": max_total, "multiple_of": multiple_of}
    space = Space(request.game, request.game.rules(request.main_players), vary, limits)
    problem = Problem(request, space, parse_targets(target, [setup.rules for setup in setups]), counts)
    if not problem.demands:
        raise InputError("With one player there is no seat_gap. Choose another target or more players.")
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds > 0:
        raise InputError(f"seconds must be a number above 0, not {seconds!r}.")
    games = first_guess(request, request.main_players, DEFAULT_GAMES)
    work = games * len(counts) * (5 + len(space.keys))
    return Plan(
        request,
        setups[-1],
        int(min(space.size, 50 * len(space.keys))),
        work,
        lambda lab: _play(lab, problem, games, seconds),
    )
