"""Measure skill against luck.

Here --bots lists the bots to compare; the default is all five.
"""

import itertools
from dataclasses import dataclass, replace
from typing import Literal

from fairdeck.analysis.metrics.estimates import Estimate
from fairdeck.analysis.metrics.figures import Figures, Place, difference_of
from fairdeck.analysis.metrics.pivot import wide
from fairdeck.analysis.options import Options
from fairdeck.analysis.playing.decisions import CardDecision, card_decisions
from fairdeck.analysis.playing.habits import Habit, habits
from fairdeck.analysis.playing.lab import Lab, Plan, first_guess
from fairdeck.analysis.playing.matches import Match, Pairing, play_matches
from fairdeck.analysis.playing.request import Request
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.registry import Study
from fairdeck.sim.bots.roster import AIMLESS, LADDER, Bot, seat_bots
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.tally import Count
from fairdeck.sim.rules.checked import Rules

SLIGHT_GAIN = 0.02
_DEFAULT_GAMES = 20_000
_IMAGINED_TURNS = 2_800  # a match with searching bots gets this many for each game that other matches get
_BUDGET_FACTORS = (0.25, 0.5, 1, 2)

Pays = Literal["still", "little", "overall", "unsure"]


@dataclass(frozen=True)
class MatchRecord:
    bot: str
    against: str
    budget: int  # the bot's
    games: int
    place: Place
    skill_from: Place | None  # the match that shows its skill


@dataclass(frozen=True)
class Thinking:
    """What a larger search gains."""

    pays: Pays
    last: Place  # of the difference that the last doubling makes
    whole: Place  # and all of them


@dataclass(frozen=True)
class SkillFacts:
    bots: list[str]
    max_turns: int
    any_winner: bool
    any_cut_short: bool
    matches: list[MatchRecord]
    child: Place | None  # its match against casual bots, if that shows anything
    most_skilful: MatchRecord | None  # against AIMLESS
    budgets: list[MatchRecord]
    thinking: Thinking | None
    decisions: list[CardDecision]
    habits: list[Habit]


def _record(figures: Figures, match: Match, change: str = "") -> MatchRecord:
    """Beating a bot that draws by choice shows no skill, so against `random` that comes from another match."""
    bot, against, place = match.pairing.bot, match.pairing.against, match.place(change)
    figures.add(place, "win_rate", match.win_rate(), match.games)
    skill_from: Place | None = place
    if against == LADDER["random"]:
        skill_from = replace(match, pairing=replace(match.pairing, against=AIMLESS)).place() if _thinks(bot) else None
    else:
        figures.add(place, "skill", match.skill, match.games)
    return MatchRecord(bot.name, against.name, bot.traits.budget, match.games, place, skill_from)


def _thinks(bot: Bot) -> bool:
    return bot.traits.slips < 1


def _child(figures: Figures, matches: list[Match]) -> Place | None:
    for match in matches:
        if (match.pairing.bot.name, match.pairing.against.name) == ("child", "casual") and match.skill:
            figures.add(match.place(), "child_wins", match.win_rate(), match.games)
            return match.place()
    return None


def _most_skilful(figures: Figures, baseline: list[Match]) -> MatchRecord | None:
    records = [_record(figures, match) for match in baseline]
    skills = wide(figures, [one.place for one in records], ["skill"]).skill
    return records[int(skills.argmax())] if skills.notna().any() else None


def _pays(last: Estimate | None, whole: Estimate | None) -> Pays:
    if last and last.low > 0:
        return "still"
    if last and last.high < SLIGHT_GAIN:
        return "little"
    return "overall" if whole and whole.low > 0 else "unsure"


def _budget(match: Match) -> str:
    return f"budget={match.pairing.bot.traits.budget}"


def _thinking(figures: Figures, budgets: list[Match]) -> Thinking | None:
    if not budgets or not all(match.skill for match in budgets):
        return None
    most, others = budgets[-1], (budgets[-2], budgets[0])
    gains = [most.minus(other) for other in others]
    places = [most.place(f"{_budget(most)} - {_budget(other)}") for other in others]
    for place, gain in zip(places, gains, strict=True):
        figures.add(place, difference_of("win_rate"), gain, most.games)
    return Thinking(_pays(*gains), *places)


def _deeper(ladder: tuple[Bot, ...]) -> list[Bot]:
    """The last searching bot, at several budgets."""
    return [
        searcher.with_traits(f"{searcher.name}:budget={budget}", {"budget": budget})
        for searcher in [bot for bot in ladder if bot.traits.budget][-1:]
        for budget in (max(int(searcher.traits.budget * factor), 1) for factor in _BUDGET_FACTORS)
    ]


def _play(lab: Lab, rules: Rules, ladder: tuple[Bot, ...], games: int) -> Result[SkillFacts]:
    figures, skilled = Figures(), LADDER["skilled"]
    watched = [lab.request.setup(bots=[LADDER[name]]) for name in ("skilled", "casual")]
    own, usual = lab.play([Job(setup, range(games), detailed=True) for setup in watched], Message("skill-watching"))
    for sample in (own, usual):
        figures.add_sample(sample, cards=True)
    turns = own.tally.total(Count.ALL_TURNS) - own.tally.total(Count.TURNS_WAITED)
    turns_each = float(turns) / own.games / rules.players

    def pairing(bot: Bot, against: Bot) -> Pairing:
        searched = turns_each * (bot.traits.budget + (rules.players - 1) * against.traits.budget)
        return Pairing(rules, bot, against, min(games, int(games * _IMAGINED_TURNS / max(searched, 1))))

    pairs, deeper = itertools.permutations(ladder, 2), _deeper(ladder)
    matches = play_matches(lab, [pairing(*pair) for pair in pairs], Message("skill-ladder"))
    baseline = play_matches(lab, [pairing(bot, AIMLESS) for bot in ladder if _thinks(bot)], Message("skill-weighing"))
    decisions = card_decisions(lab, figures, rules, 2 * games)
    alike = [Pairing(rules, bot, skilled, pairing(deeper[1], skilled).games) for bot in deeper]
    budgets = play_matches(lab, alike, Message("skill-deeper"))
    facts = SkillFacts(
        [bot.name for bot in ladder],
        rules.file.max_turns,
        any(match.won.any() for match in matches),
        any(match.is_cut_short for match in matches + baseline),
        [_record(figures, match) for match in matches],
        _child(figures, matches),
        _most_skilful(figures, baseline),
        [_record(figures, match, _budget(match)) for match in budgets],
        _thinking(figures, budgets),
        decisions,
        habits(own, usual),
    )
    return lab.result("skill", figures, facts)


def plan(request: Request, options: Options) -> Plan[SkillFacts]:
    """Here the request's bots are the rungs to compare, not the seats."""
    ladder = tuple({bot.name: bot for bot in request.bots or LADDER.values()}.values())
    example = request.setup(bots=[LADDER["casual"]])
    if example.rules.players < 2:
        raise InputError(Message("skill-one-player"))
    if len(ladder) < 2:
        raise InputError(Message("skill-one-bot"))
    for bot in ladder:
        seat_bots([bot], example.rules)
    games = first_guess(request, request.players, 0) if request.precision else request.games or _DEFAULT_GAMES
    matches = len(ladder) ** 2 + 4 * len(example.rules.file.cards)
    searching = any(bot.traits.budget for bot in ladder)
    work = games * (matches + 250 * searching)  # the searches cost about as much as 250 plain matches
    return Plan(request, example, matches, work, lambda lab: _play(lab, example.rules, ladder, games), trains=True)


STUDY = Study(Options, plan, SkillFacts)
