"""From a task of `tune` to its answers: the search, and then fresh games that confirm and probe what it found."""

import time
from dataclasses import dataclass, field, replace
from typing import Literal

import numpy as np

from fairdeck.analysis.criteria.lost_bite import play_originals
from fairdeck.analysis.criteria.survey import GLANCE_SHARE, share_of
from fairdeck.analysis.metrics.definitions import EDITION_METRICS
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.slips import RARE_SLIPS, slipping, tried_with_slips
from fairdeck.analysis.tuning.scout import Scout, fresh
from fairdeck.analysis.tuning.search import Advance, Search
from fairdeck.analysis.tuning.space import Point, as_point
from fairdeck.analysis.tuning.standings import Goal
from fairdeck.analysis.tuning.tables import Seating, Table, TableRunner
from fairdeck.analysis.tuning.trials import Trial, TuneTask
from fairdeck.sim.bots.roster import LADDER, Bot
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message
from fairdeck.sim.play.jobs import Job

Stopped = Literal["finished", "time", "interrupted"]

_ANSWERS, ATTEMPTS = 3, 5
_HURRIED_GAMES = 5_000
_GAMES_TO_FIND_LOOPS = 2_000


@dataclass
class Tuning:
    """Filled in step by step, so that Ctrl-C keeps what there is."""

    task: TuneTask
    search: Search
    has_slips: bool  # the bots were given rare slips
    other_games: int  # besides the search's
    stopped: Stopped = "finished"
    before: Trial | None = None
    answers: list[Trial] = field(default_factory=list)  # those confirmed, the best first; or else the nearest
    second_opinion: Trial | None = None
    one_more: dict[str, Trial] = field(default_factory=dict)  # the best answer with one key raised; "" raises none

    def play(
        self,
        points: list[Point],
        purpose: str,
        games: int,
        title: Message | None = None,
        tables: list[Table] | None = None,
        bot: Bot | None = None,
    ) -> list[Trial]:
        task, scout = self.task, self.search.scout
        seating = replace(scout.seating, bots={scout.seating.main_bots: (bot,)}) if bot else scout.seating
        runner = TableRunner(fresh(scout.lab, purpose), seating)
        trials = [Trial(task, one, tables or list(task.demands)) for one in points]
        seats = [(trial, table) for trial in trials for table in trial.tables]
        for number, seen in runner.play([(scout.edition(trial.point), table, games) for trial, table in seats], title):
            seats[number][0].seen[seats[number][1]] = seen
        self.other_games += runner.games_played
        return trials


def _confirm(tuning: Tuning, games: int, wanted: int) -> None:
    """The best candidates in turn, each on a seed of its own. An alternative must differ in more than one swap."""
    space, ranked = tuning.task.space, tuning.search.ranked()
    met = [one for one in ranked if one.met]
    # The search spends no games on showing that a larger change passes the guards, so those come next.
    larger = sorted(
        (one for one in ranked if one.meets_targets and not one.met and not one.missed), key=lambda one: one.size
    )
    hopeful = [*met, *larger] or [one for one in ranked[:2] if not one.missed] or ranked[:1]
    trials = list(tuning.answers)  # one that has already failed uses up an attempt
    for one in hopeful:
        confirmed = [trial for trial in trials if trial.met()]
        if len(trials) == ATTEMPTS or len(confirmed) == wanted:
            break
        differing = [len(set(space.lever[list({*one.point} ^ {*other.point})])) for other in confirmed]
        if min(differing, default=3) >= min(len(space.levers), 3):
            trials += tuning.play([one.point], f"confirm {len(trials)}", games, Message("tune-confirming"))
    if not (trials := [trial for trial in trials if trial.is_dealt]):
        raise InputError(Message("tune-no-deal"))
    confirmed = sorted((trial for trial in trials if trial.met()), key=lambda trial: trial.change)
    tuning.answers = confirmed or [min(trials, key=lambda trial: (trial.damage, trial.distance))]


def _look_around(tuning: Tuning, games: int) -> None:
    task, point, title = tuning.task, tuning.answers[0].point, Message("tune-looking-around")
    second = LADDER["child" if task.request.bot_names == "casual" else "casual"]
    (opinion,) = tuning.play([point], "second opinion", games, title, bot=second)
    space, raised = task.space, {"": point}
    for number, lever in enumerate(space.levers):
        made, own = space.made(point, number), space.of_lever[number]
        if lever.ordered and (made or lever.full_key in task.varied.now):
            more = own[own.index(made) + 1 :][:1]
            rows = space.neighbours(point, np.full(len(more), number), np.array(more, int))
            raised |= dict(zip([lever.full_key], map(as_point, rows), strict=False))
    main = Table(task.request.bot_names, task.request.main_players)
    trials = tuning.play(list(raised.values()), "one more", games, title, [main])
    tuning.second_opinion = opinion if opinion.is_dealt else None
    tuning.one_more = {key: trial for key, trial in zip(raised, trials, strict=True) if trial.is_dealt}


def _with_fair_bots(lab: Lab, task: TuneTask, games: int) -> TuneTask:
    """Bots that repeat themselves in the present game would have the search mend a fault of their own."""
    request = fresh(lab, "loops").request
    samples = lab.play([Job(request.setup(count), range(games)) for count in task.counts], None)
    if not any(sample.slipping for sample in tried_with_slips(lab, samples)):
        return task
    lab.runner.progress.notice(Message("tune-slips", percent=100 * RARE_SLIPS))
    return replace(task, request=replace(task.request, bots=tuple(map(slipping, task.request.table))))


def search_for(lab: Lab, task: TuneTask, games: int) -> Search:
    """`games` is what an answer will be confirmed on; the search spends shares of it."""
    request, asks_bite = task.request, any(one.measured in EDITION_METRICS for one in task.targets)
    if any(bot.trained for bot in request.table) or any(one.measured == "skill" for one in task.targets):
        _ = lab.lessons  # once, and not in each copy of the lab
    lab = lab.asking(request)
    jobs = [Job(request.setup(count), range(share_of(games, GLANCE_SHARE)), True) for count in task.counts if asks_bite]
    originals = play_originals(lab, {one.players: one for one in lab.play(jobs, None)}, share_of(games, GLANCE_SHARE))
    seating = Seating({request.bot_names: request.table}, task.is_detailed, False, originals)
    first_look = dict.fromkeys(task.demands, max(games // 100, min(games, 100)))
    return Search(Scout(lab, task.space, seating, task.demands), Goal(task.space, first_look, max(games // 2, 1)))


def _by_the_clock(advance: Advance) -> Advance:
    last = time.monotonic()

    def tick(work: float) -> None:
        nonlocal last
        last, before = time.monotonic(), last
        advance(last - before)

    return tick


def _search_and_confirm(lab: Lab, tuning: Tuning, games: int, seconds: float) -> None:
    with lab.runner.progress.task(Message("tune-searching"), seconds) as advance:
        tuning.stopped = "finished" if tuning.search.run(seconds=seconds, advance=_by_the_clock(advance)) else "time"
    _confirm(tuning, games, _ANSWERS)


def find_answers(lab: Lab, asked: TuneTask, games: int, seconds: float) -> Tuning:
    trial_games = min(games, _GAMES_TO_FIND_LOOPS)
    task = _with_fair_bots(lab, asked, trial_games)
    search = search_for(lab, task, games)
    tuning = Tuning(task, search, task is not asked, trial_games * len(task.counts))
    try:
        _search_and_confirm(lab, tuning, games, seconds)
        if search.candidates[task.space.start].met and not tuning.answers[0].met():
            search.refuse(task.space.start)  # it looked good enough, so nothing else was tried
            _search_and_confirm(lab, tuning, games, seconds)
        (tuning.before,) = tuning.play([()], "before", max(games // 4, 1), Message("tune-playing-present"))
        _look_around(tuning, max(games // 4, 1))
    except KeyboardInterrupt:
        if not search.ranked():
            raise
        lab.runner.progress.notice(Message("tune-stopping"))
        tuning.stopped = "interrupted"
        if not tuning.answers:
            _confirm(tuning, min(games, _HURRIED_GAMES), 1)
        tuning.before = tuning.before or tuning.play([()], "before", min(games, _HURRIED_GAMES) // 4 + 1)[0]
    return tuning
