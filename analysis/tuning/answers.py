"""From a problem to its answers: the search, and then fresh games that confirm and probe what it found."""

from dataclasses import dataclass, field, replace
from typing import Literal

from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.slips import RARE_SLIPS, slipping, tried_with_slips
from fairdeck.analysis.tuning.search import Search
from fairdeck.analysis.tuning.trials import ATTEMPTS, Problem, Trial, play_up_to
from fairdeck.sim.bots.roster import LADDER
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message
from fairdeck.sim.play.jobs import Job

Stopped = Literal["finished", "time", "interrupted"]

_ANSWERS = 3
_HURRIED_GAMES = 5_000
_GAMES_TO_FIND_LOOPS = 2_000


@dataclass
class Tuning:
    """Filled in step by step, so that Ctrl-C keeps what there is."""

    search: Search
    before: Trial
    has_slips: bool  # the bots were given rare slips
    other_games: int  # besides the search's
    stopped: Stopped = "finished"
    answers: list[Trial] = field(default_factory=list)  # those confirmed, the best first; or else the nearest
    second_opinion: Trial | None = None
    one_more: dict[str, Trial] = field(default_factory=dict)  # the best answer with one key raised; "" raises none

    def play(self, trials: list[Trial], games: int, title: Message | None = None) -> None:
        self.other_games += play_up_to(self.search.lab, trials, games, title)


def _confirm(tuning: Tuning, games: int, wanted: int) -> None:
    """The best candidates in turn, each on a seed of its own. An alternative must differ in more than one swap."""
    problem, ranked = tuning.search.problem, tuning.search.ranked()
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
            tuning.play(trials[-1:], games, Message("tune-confirming"))
    confirmed = sorted((trial for trial in trials if trial.confirmed), key=lambda trial: trial.change)
    tuning.answers = confirmed or [min(trials, key=lambda trial: (trial.damage, trial.distance))]


def _look_around(tuning: Tuning, games: int) -> None:
    problem, point = tuning.search.problem, tuning.answers[0].point
    second = LADDER["child" if problem.request.bot_names == "casual" else "casual"]
    opinion = problem.trial(point, "second opinion", [second])
    here = replace(problem, counts=(problem.request.main_players,))
    raised = {key: (*point[:n], point[n] + 1, *point[n + 1 :]) for n, key in enumerate(problem.space.keys)}
    one_more = {key: trial for key, other in {"": point, **raised}.items() if (trial := here.trial(other, "one more"))}
    tuning.play([*filter(None, [opinion]), *one_more.values()], games, Message("tune-looking-around"))
    tuning.second_opinion, tuning.one_more = opinion, one_more


def _with_fair_bots(lab: Lab, problem: Problem, games: int) -> Problem:
    """Bots that repeat themselves in the present game would have the search mend a fault of their own."""
    samples = lab.play([Job(setup, range(games)) for setup in problem.setups(None, "loops")], None)
    if not any(sample.slipping for sample in tried_with_slips(lab, samples)):
        return problem
    lab.runner.progress.notice(Message("tune-slips", percent=100 * RARE_SLIPS))
    return replace(problem, request=replace(problem.request, bots=tuple(map(slipping, problem.request.table))))


def find_answers(lab: Lab, asked: Problem, games: int, seconds: float) -> Tuning:
    trial_games = min(games, _GAMES_TO_FIND_LOOPS)
    problem = _with_fair_bots(lab, asked, trial_games)
    search = Search(lab.asking(problem.request), problem, games)
    before = Trial(problem, problem.space.present, problem.setups(None, "before"))
    tuning = Tuning(search, before, problem is not asked, trial_games * len(problem.counts))
    try:
        tuning.stopped = "finished" if search.run(seconds) else "time"
        if not search.candidates:
            raise InputError(Message("tune-no-deal"))
        _confirm(tuning, games, _ANSWERS)
        tuning.play([before], max(games // 4, 1), Message("tune-playing-present"))
        _look_around(tuning, max(games // 4, 1))
    except KeyboardInterrupt:
        if not search.candidates:
            raise
        lab.runner.progress.notice(Message("tune-stopping"))
        tuning.stopped = "interrupted"
        if not tuning.answers:
            _confirm(tuning, min(games, _HURRIED_GAMES), 1)
        tuning.play([before], min(games, _HURRIED_GAMES) // 4 + 1)
    return tuning
