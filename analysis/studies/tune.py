"""Search for the smallest change that meets your targets.

Ctrl-C keeps the best answer so far.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from fairdeck.analysis.criteria.idle_keys import name_idle_numbers
from fairdeck.analysis.legacy import legacy_study
from fairdeck.analysis.options import SeveralCounts, Varying, option
from fairdeck.analysis.playing.lab import Lab, Plan, first_guess
from fairdeck.analysis.playing.request import DEFAULT_GAMES, Request
from fairdeck.analysis.playing.slips import JUDGED_WITH_SLIPS, slipping, tried_with_slips
from fairdeck.analysis.tuning.result import Tuning
from fairdeck.analysis.tuning.search import Search
from fairdeck.analysis.tuning.space import Space
from fairdeck.analysis.tuning.targets import parse_targets
from fairdeck.analysis.tuning.trials import ATTEMPTS, Problem, Trial, play_up_to
from fairdeck.sim.bots.roster import LADDER
from fairdeck.sim.errors import InputError
from fairdeck.sim.play.jobs import Job

_DEFAULT_SECONDS = 120
_ANSWERS = 3
_HURRIED_GAMES = 5_000
_GAMES_TO_FIND_LOOPS = 2_000


def _confirm(tuning: Tuning, games: int, wanted: int) -> None:
    """The best candidates in turn, each on a seed of its own. An alternative must differ in more than one swap."""
    problem, ranked = tuning.problem, tuning.search.ranked()
    met = [one for one in ranked if one.met]
    # The search spends no games on showing that a larger change passes the guards, so those come next.
    larger = sorted(
        (one for one in ranked if one.meets_targets and not one.met and not one.missed), key=lambda one: one.change
    )
    hopeful = [*met, *larger] or [one for one in ranked[:2] if not one.missed] or ranked[:1]
    trials: list[Trial] = []
    for one in hopeful:
        confirmed = [trial for trial in trials if trial.confirmed]
        if len(trials) == ATTEMPTS or len(confirmed) == wanted:
            break
        apart = min(len(one.trial.point), 3)
        if all(sum(a != b for a, b in zip(one.trial.point, other.point, strict=True)) >= apart for other in confirmed):
            trials.append(Trial(problem, one.trial.point, problem.setups(one.trial.point, f"confirm {len(trials)}")))
            tuning.other_games += play_up_to(tuning.lab, trials[-1:], games, "Confirming")
    confirmed = sorted((trial for trial in trials if trial.confirmed), key=lambda trial: trial.change)
    tuning.answers = confirmed or [min(trials, key=lambda trial: (trial.damage, trial.distance))]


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


def _with_fair_bots(lab: Lab, problem: Problem, games: int) -> Problem:
    """Bots that repeat themselves in the present game would have the search mend a fault of their own."""
    samples = lab.play([Job(setup, range(games)) for setup in problem.setups(None, "loops")], None)
    if not any(sample.slipping for sample in tried_with_slips(lab, samples)):
        return problem
    lab.runner.progress.notice(f"{JUDGED_WITH_SLIPS} Without slips they repeat themselves.")
    return replace(problem, request=replace(problem.request, bots=tuple(map(slipping, problem.request.table))))


def _play(lab: Lab, problem: Problem, games: int, seconds: float | None) -> Tuning:
    trial_games = min(games, _GAMES_TO_FIND_LOOPS)
    problem = _with_fair_bots(lab, problem, trial_games)
    lab = lab.asking(problem.request)
    search = Search(lab, problem, games)
    before = Trial(problem, problem.space.present, problem.setups(None, "before"))
    tuning = Tuning(
        lab, problem, search, seconds, "finished", before, [], other_games=trial_games * len(problem.counts)
    )
    try:
        tuning.stopped = "finished" if search.run(seconds or _DEFAULT_SECONDS) else "time"
        if not search.candidates:
            raise InputError("None of the settings tried can be dealt. Allow more cards or a smaller hand_size.")
        _confirm(tuning, games, _ANSWERS)
        tuning.other_games += play_up_to(lab, [before], max(games // 4, 1), "Playing the present game")
        _look_around(tuning, max(games // 4, 1))
    except KeyboardInterrupt:
        if not search.candidates:
            raise
        lab.runner.progress.notice("Stopping. The best answer so far gets a quick check; Ctrl-C again gives that up.")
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
    seconds: float | None = None,
) -> Plan[Tuning]:
    counts = request.counts or (request.players,)
    setups = [request.setup(count) for count in counts]
    limits = {"total": total, "max_total": max_total, "multiple_of": multiple_of}
    space = Space(request.game, request.game.rules(request.main_players), vary, limits)
    name_idle_numbers(request.game, space.keys, request.progress)
    problem = Problem(request, space, parse_targets(target, [setup.rules for setup in setups]), counts)
    if all(target.guards for target, _ in problem.demands):
        raise InputError("With one player there is no seat_gap. Choose another target or more players.")
    if seconds is not None and (isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds > 0):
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


@dataclass(frozen=True, kw_only=True)
class TuneOptions(SeveralCounts, Varying):
    target: Mapping[str, Any] | None = option(
        "Either bound may be left out. Repeatable.", "METRIC=LOW..HIGH", "pairs", example="mean_minutes=..15"
    )
    total: int | str | None = option("The deck has exactly this many cards.", "N")
    max_total: int | str | None = option("The deck has at most this many cards.", "N")
    multiple_of: int | str | None = option("The deck fills whole print sheets of this many cards.", "N")
    seconds: float | None = option("The longest that the search may take. Default: 120.", "N", "number")


STUDY = legacy_study("tune", TuneOptions, plan_tune)
