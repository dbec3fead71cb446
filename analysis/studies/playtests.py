"""Hold real games against simulated ones.

FILE is a CSV or XLSX log with a row for each real game; the default is the game file's pace.playtests. Ages choose
the bots unless --bots does, and --players keeps only the games of those counts.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import get_args

from fairdeck.analysis.criteria.agreement import checks, paces_of
from fairdeck.analysis.criteria.best_bots import BotFit, best_bots
from fairdeck.analysis.metrics.figures import Figures, Place
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.options import SeveralCounts
from fairdeck.analysis.playing.lab import Lab, Plan, first_guess
from fairdeck.analysis.playing.pace import Pace, Timing, timing_from
from fairdeck.analysis.playing.playtests import placing
from fairdeck.analysis.playing.playtests.checking import Check
from fairdeck.analysis.playing.playtests.real_games import RealGame, RealGames, real_games
from fairdeck.analysis.playing.playtests.tables import Pair, Seats, games_each, seats_of, simulate
from fairdeck.analysis.playing.request import Request
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.registry import Study
from fairdeck.sim.bots.roster import LADDER, seat_bots
from fairdeck.sim.errors import InputError
from fairdeck.sim.loaded.game import LOG_SETTING, Game
from fairdeck.sim.messages import Message, Text, at
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.rules.schema import QuickBot
from fairdeck.sim.rules.sheets import at_row

WHOLE_LOG = Place("", "", 0)
_FIGURES = ("mean_minutes", "mean_turns", "win_rate")


@dataclass(frozen=True)
class PlaytestFacts:
    log: Text
    edition: str  # of the rows that name none
    is_changed: bool  # by the command's own variants, deck or settings
    pace: Pace
    child_pace: Pace | None
    has_children: bool
    games: list[placing.Placed]
    tables: list[Place]
    spreads: list[placing.LengthBars]
    checks: list[Check]
    fits: list[BotFit]
    simulated: int  # games at each table


def _is_changed(game: Game) -> bool:
    return bool(
        game.variants or game.deck or any(key.split(".")[0] not in ("pace", "thresholds") for key in game.settings)
    )


def _real_games(request: Request) -> RealGames:
    """Rows that name no edition are of the game as it is asked for, if that is not just as it is filed."""
    game, count = request.game, request.main_players
    playtest = game.playtest(count)
    if not (playtest and playtest.log):
        raise InputError(Message("playtests-no-log", game=game.argument))
    if _is_changed(game):
        own = [game.files[-1].path.name if game.files[-1].path else game.name, *game.variants]
        own += [game.deck.source] if game.deck else []
        own += [key for key in game.settings if key != LOG_SETTING]
        playtest = replace(playtest, name=" + ".join(own), game=game)
    real = real_games(playtest, game.file_for(count).pace)
    for notice in real.notices:
        request.progress.notice(notice)
    kept = tuple(one for one in real.games if not request.counts or one.logged.players in request.counts)
    if not any(one.gives_pace for one in kept):
        raise InputError(
            at(real.place, Message("playtests-none-of-count" if real.games and not kept else "log-no-pace"))
        )
    return replace(real, games=kept)


def _seats(request: Request, game: RealGame) -> Seats:
    return (game.rules, seat_bots(request.bots, game.rules)) if request.bots else seats_of(game)


def _fits(lab: Lab, pairs: Sequence[Pair], tables: Sequence[Seats], games: int) -> list[BotFit]:
    counted = [(one, seats) for one, seats in zip(pairs, tables, strict=True) if one.real.logged.turns]
    if not counted:
        return []
    own, kinds = {bot.name for _, (_, bots) in counted for bot in bots}, {}
    for kind in get_args(QuickBot):
        alike = [(rules, (LADDER[kind],) * rules.players) for _, (rules, _) in counted]
        simulated = simulate(alike, lab.runner, games, lab.request.seed, lambda _: lab.lessons)
        kinds[kind] = [Pair(one.real, other) for (one, _), other in zip(counted, simulated, strict=True)]
    chosen = {} if len(own) == 1 and own <= kinds.keys() else {"": [one for one, _ in counted]}
    return best_bots(chosen | kinds, lab.request.seed)


def _samples(pairs: Sequence[Pair], tables: Sequence[Seats], timing: Timing, seed: int) -> list[Sample]:
    return [
        Sample(Setup(*seats, seed), one.simulated.tally, pace.seconds, pace_doubt=pace.doubt)
        for one, seats, pace in zip(pairs, tables, paces_of(pairs, timing), strict=True)
    ]


def _add_tables(figures: Figures, pairs: Sequence[Pair], samples: Sequence[Sample], base: str) -> list[Place]:
    distinct = {
        Place(one.real.edition * (one.real.edition != base), sample.bot_names, sample.players): sample
        for one, sample in zip(pairs, samples, strict=True)
    }
    for place, sample in distinct.items():
        figures.add_sample(sample, place.change, only=[name for name in sample.metrics if name.startswith(_FIGURES)])
    return sorted(distinct, key=lambda place: (place.change, place.players, place.bots))


def _play(lab: Lab, real: RealGames, tables: Sequence[Seats], games: int) -> Result[PlaytestFacts]:
    request = lab.request
    pairs = list(map(Pair, real.games, simulate(tables, lab.runner, games, request.seed)))
    for one in pairs:
        if not one.simulated.finished:
            raise InputError(at_row(real.place, one.real.logged.row, Message("playtests-never-ends")))
    timing, figures = timing_from([one.timed for one in pairs], real.place), Figures()
    for name, pace in zip(("seconds_per_turn", "child_seconds_per_turn"), timing, strict=True):
        figures.add(WHOLE_LOG, name, pace.estimate if pace else None, len(pairs))
    samples = _samples(pairs, tables, timing, request.seed)
    edition = next((one.edition for one in real.games if not one.logged.edition), "")
    facts = PlaytestFacts(
        real.place,
        edition,
        _is_changed(request.game),
        *timing,
        any(any(one.children) for one in real.games),
        [placing.placed(one, own.bot_names, own.seconds_per_turn) for one, own in zip(pairs, samples, strict=True)],
        _add_tables(figures, pairs, samples, edition),
        placing.spreads(pairs, [sample.seconds_per_turn for sample in samples]),
        checks(pairs, timing, request.seed),
        _fits(lab, pairs, tables, games),
        games,
    )
    return lab.result("playtests", figures, facts)


def plan(request: Request, options: SeveralCounts) -> Plan[PlaytestFacts]:
    real = _real_games(request)
    tables = [_seats(request, one) for one in real.games]
    count = len({Setup(*seats, request.seed).key for seats in tables})
    games = first_guess(request, request.main_players, games_each(count))
    example = Setup(*tables[0], request.seed)
    return Plan(request, example, count, count * games, lambda lab: _play(lab, real, tables, games))


STUDY = Study(SeveralCounts, plan, PlaytestFacts, reads_logs=True)
