"""Measure skill against luck.

Here --bots lists the bots to compare; the default is all five.
"""

import itertools
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.figures import amount, counted, listed, with_interval
from fairdeck.analysis.legacy import frame, legacy_study
from fairdeck.analysis.metrics.estimates import RISK, Estimate, as_columns, as_json, judge
from fairdeck.analysis.options import Options
from fairdeck.analysis.playing.habits import Habit, habits
from fairdeck.analysis.playing.lab import Lab, Plan, first_guess
from fairdeck.analysis.playing.matches import Match, Pairing, play_matches
from fairdeck.analysis.playing.request import Request
from fairdeck.sim.bots.roster import AIMLESS, LADDER, Bot, seat_bots
from fairdeck.sim.errors import InputError
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.tally import Count
from fairdeck.sim.rules.checked import Rules

if TYPE_CHECKING:
    import pandas as pd

_DEFAULT_GAMES = 20_000
_IMAGINED_TURNS = 2_800  # a match with searching bots gets this many for each game that other matches get
_BUDGET_FACTORS = (0.25, 0.5, 1, 2)
_SLIGHT_LOSS = 0.0075
_SLIGHT_GAIN = 0.02
_TRIVIAL = {"first": "laying it at the first chance", "never": "keeping it until forced"}


@dataclass(frozen=True)
class CardDecision:
    card: str
    label: str
    matches: dict[str, Match]  # by restriction
    risk: float

    def judged(self, restriction: str) -> str:
        """Whether the loss is over a slight one."""
        match = self.matches[restriction]
        edge = None if match.is_cut_short else match.edge(self.risk)
        return judge(edge and edge.scaled(-1), _SLIGHT_LOSS)

    @property
    def costless(self) -> list[str]:
        return [name for name in _TRIVIAL if self.judged(name) == "within"]

    @property
    def is_real(self) -> bool:
        return all(self.judged(name) == "over" for name in _TRIVIAL)

    @property
    def verdict(self) -> str:
        if len(self.costless) == len(_TRIVIAL):
            return "No decision: both simple rules cost next to nothing."
        if self.costless:
            return f"One simple rule costs next to nothing: {_TRIVIAL[self.costless[0]]}."
        return "A real decision: both simple rules lose." if self.is_real else "Cannot tell yet."


@dataclass(frozen=True)
class Skill:
    lab: Lab
    players: int
    bots: list[str]
    matches: dict[tuple[str, str], Match]
    baseline: dict[str, Match]  # each bot that is not wholly random, against AIMLESS
    budgets: list[Match]
    decisions: list[CardDecision]
    habits: list[Habit]

    @property
    def sentences(self) -> list[str]:
        limit = counted(next(iter(self.matches.values())).pairing.rules.file.max_turns, "turn")
        if not any(match.won.any() for match in self.matches.values()):
            return [f"No game finished or had a winner within {limit}, so skill cannot be measured."]
        told = []
        if (match := self.matches.get(("child", "casual"))) and match.skill:
            parents = "a parent" if self.players == 2 else f"{self.players - 1} parents"
            told.append(
                f"A child beats {parents} (a child bot against casual bots) in "
                f"{with_interval(match.win_rate(), 'share')} of games; an even share is {match.even:.0%}."
            )
        if measured := [match for match in self.baseline.values() if match.skill]:
            best = max(measured, key=lambda match: match.skill or (0,))
            told.append(
                f"Skill decides {with_interval(best.skill, 'share')} of the game as the {best.pairing.bot.name} bot "
                "plays it, on a scale where 0% is an even share of wins and 100% is always winning. Its opponents "
                "pick their cards at random, but lay whenever they can."
            )
        told += [self._thinking()] if self.budgets and all(match.skill for match in self.budgets) else []
        if any(match.is_cut_short for match in (*self.matches.values(), *self.baseline.values())):
            told.append(
                f"In some matches too many games had no winner within {limit}, so their wins show nothing sure."
            )
        return told or ["The table gives each bot's wins against each other."]

    def skill_in(self, match: Match) -> Estimate | None:
        """Beating a bot that draws by choice shows none, so against `random` it comes from the baseline."""
        if match.pairing.against != LADDER["random"]:
            return match.skill
        fair = self.baseline.get(match.pairing.bot.name)
        return fair.skill if fair else None

    def _thinking(self) -> str:
        last, whole = self.budgets[-1].minus(self.budgets[-2]), self.budgets[-1].minus(self.budgets[0])
        if last and last.low > 0:
            opening = "Thinking harder still pays"
        elif last and last.high < _SLIGHT_GAIN:
            opening = f"Thinking harder pays little now, under {amount(_SLIGHT_GAIN, 'points')} for a doubling"
        elif whole and whole.low > 0:
            opening = "Thinking harder pays, though it takes more games to tell whether the last doubling still does"
        else:
            opening = "Cannot tell yet whether thinking harder pays"
        once, thrice = (with_interval(gain, "points", change=True) for gain in (last, whole))
        least, *_, half, most = (f"{match.pairing.bot.traits.budget:,}" for match in self.budgets)
        return (
            f"{opening}. Raising the search from {half} to {most} imagined turns changes its wins against skilled "
            f"bots by {once}, and from {least} to {most} by {thrice}."
        )

    @property
    def decisions_sentence(self) -> str:
        if real := [decision.label for decision in self.decisions if decision.is_real]:
            return f"Timing matters for {listed(real)}: always laying and never laying both lose."
        if not all(decision.costless for decision in self.decisions):
            return "No card is shown to hold a real decision, but for some these games cannot tell."
        return (
            f"For each card, one fixed rule costs the skilled bot at most {amount(_SLIGHT_LOSS, 'points')}. The rules "
            "were tried one at a time, with every other choice left free, so the game may still reward thought."
        )

    def summary(self) -> dict[str, Any]:
        return {
            "bots": self.bots,
            "players": self.players,
            "findings": [*self.sentences, self.decisions_sentence],
            "matches": [
                {"bot": bot, "against": against, "games": match.games}
                | {"win_rate": as_json(match.win_rate()), "skill": as_json(self.skill_in(match))}
                for (bot, against), match in self.matches.items()
            ],
            "budgets": [
                {"budget": match.pairing.bot.traits.budget, "games": match.games, "win_rate": as_json(match.win_rate())}
                for match in self.budgets
            ],
            "cards": [
                {"card": decision.card, "verdict": decision.verdict}
                | {name: as_json(match.edge()) for name, match in decision.matches.items()}
                for decision in self.decisions
            ],
        }

    def tables(self) -> dict[str, "pd.DataFrame"]:
        def row(match: Match) -> dict[str, Any]:
            names = {"bot": match.pairing.bot.name, "against": match.pairing.against.name, "games": match.games}
            return names | as_columns(match.win_rate(), "win_rate") | as_columns(self.skill_in(match), "skill")

        restricted = [(decision, *pair) for decision in self.decisions for pair in decision.matches.items()]
        return {
            "results": frame(map(row, self.matches.values())),
            "budgets": frame({"budget": match.pairing.bot.traits.budget} | row(match) for match in self.budgets),
            "cards": frame(
                {
                    "card": decision.card,
                    "restriction": name,
                    **as_columns(match.edge(), "edge"),
                    "verdict": decision.verdict,
                }
                for decision, name, match in restricted
            ),
        }


def _play(lab: Lab, rules: Rules, ladder: tuple[Bot, ...], games: int) -> Skill:
    skilled = LADDER["skilled"]
    watched = [lab.request.setup(bots=[LADDER[name]]) for name in ("skilled", "casual")]
    own, usual = lab.play([Job(setup, range(games), detailed=True) for setup in watched], "Watching the bots")
    turns = own.tally.total(Count.ALL_TURNS) - own.tally.total(Count.TURNS_WAITED)
    turns_each = float(turns) / own.games / rules.players

    def pairing(bot: Bot, against: Bot) -> Pairing:
        searched = turns_each * (bot.traits.budget + (rules.players - 1) * against.traits.budget)
        return Pairing(rules, bot, against, min(games, int(games * _IMAGINED_TURNS / max(searched, 1))))

    pairs = list(itertools.permutations(ladder, 2))
    matches = play_matches(lab, [pairing(*pair) for pair in pairs], "Playing the ladder")
    thinkers = [bot for bot in ladder if bot.traits.slips < 1]
    baseline = play_matches(lab, [pairing(bot, AIMLESS) for bot in thinkers], "Weighing skill")
    deeper = []
    for searcher in [bot for bot in ladder if bot.traits.budget][-1:]:
        budgets = [max(int(searcher.traits.budget * factor), 1) for factor in _BUDGET_FACTORS]
        deeper = [searcher.with_traits(f"{searcher.name}:budget={budget}", {"budget": budget}) for budget in budgets]
    alike = [Pairing(rules, bot, skilled, pairing(deeper[1], skilled).games) for bot in deeper]
    cards = rules.cards_in_deck
    bound = [skilled.with_traits(f"skilled:{name}={card}", {name: card}) for card in cards for name in _TRIVIAL]
    restricted = iter(
        play_matches(lab, [Pairing(rules, bot, skilled, 2 * games) for bot in bound], "Restricting cards")
    )
    return Skill(
        lab,
        rules.players,
        [bot.name for bot in ladder],
        {(bot.name, against.name): match for (bot, against), match in zip(pairs, matches, strict=True)},
        {match.pairing.bot.name: match for match in baseline},
        play_matches(lab, alike, "Searching deeper"),
        [
            CardDecision(
                card, rules.label(card), {name: next(restricted) for name in _TRIVIAL}, RISK / (2 * len(cards))
            )
            for card in cards
        ],
        habits(own, usual),
    )


def plan_skill(request: Request) -> Plan[Skill]:
    """Here the request's bots are the rungs to compare, not the seats."""
    ladder = tuple({bot.name: bot for bot in request.bots or LADDER.values()}.values())
    example = request.setup(bots=[LADDER["casual"]])
    if example.rules.players < 2:
        raise InputError("Skill is measured against other players. Use --players 2 or more.")
    if len(ladder) < 2:
        raise InputError("Name at least two bots to compare, as in --bots child,casual, or leave --bots out.")
    for bot in ladder:
        seat_bots([bot], example.rules)
    games = first_guess(request, request.players, 0) if request.precision else request.games or _DEFAULT_GAMES
    matches = len(ladder) ** 2 + 4 * len(example.rules.file.cards)
    searching = any(bot.traits.budget for bot in ladder)
    work = games * (matches + 250 * searching)  # the searches cost about as much as 250 plain matches
    return Plan(request, example, matches, work, lambda lab: _play(lab, example.rules, ladder, games), trains=True)


STUDY = legacy_study("skill", Options, plan_skill)
