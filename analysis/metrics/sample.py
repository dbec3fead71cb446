"""The games of one set-up, and the estimates that they give."""

from dataclasses import dataclass, replace

from fairdeck.analysis.metrics import estimates
from fairdeck.analysis.metrics.counted import CountedGames
from fairdeck.analysis.metrics.definitions import CARD_METRICS, METRICS, OVERRUN, metrics
from fairdeck.analysis.metrics.estimates import RISK, SURE, Estimate, Judgement, OrLess, OrMore
from fairdeck.analysis.metrics.metric import FEW_FOR_A_MEAN, IN_TIME, Criterion, Metric
from fairdeck.analysis.metrics.thresholds import thresholds
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.tally import Tally

_LITTLE = 0.25


@dataclass(frozen=True)
class Sample(CountedGames):
    looks: int = 1  # its intervals take one part in so many of the risk; see playing/stopping.py
    slipping: "Sample | None" = None  # the same bots with rare slips, if those end games that otherwise stall
    slips_may_help: bool = False  # they were tried, and more games might show that they do

    @property
    def at_known_pace(self) -> "Sample":
        """With only the luck of the simulation in its intervals."""
        return self if self.pace_doubt == SURE else replace(self, pace_doubt=SURE)

    def with_games(self, setup: Setup, tally: Tally) -> "Sample":
        """Other games at this pace."""
        return Sample(setup, tally, self.seconds_per_turn, pace_doubt=self.pace_doubt)

    def has_pace_of(self, other: "Sample") -> bool:
        return (self.seconds_per_turn, self.pace_doubt) == (other.seconds_per_turn, other.pace_doubt)

    def beside(self, base: "Sample") -> tuple["Sample", "Sample"]:
        """Both, to judge a move as a share of the base's figure. A pace that they share cannot change that."""
        return (self.at_known_pace, base.at_known_pace) if self.has_pace_of(base) else (self, base)

    def waits_for_pace(self, name: str) -> bool:
        """Whether nearly all of a figure's interval is the pace's doubt, which only real games can narrow."""
        if self.pace_doubt == SURE or name not in METRICS:
            return False
        whole, own = self.estimate(name), self.at_known_pace.estimate(name)
        return bool(whole and own and own.high - own.low < _LITTLE * (whole.high - whole.low))

    @property
    def judged(self) -> "Sample":
        """The games that verdicts rest on."""
        return self.slipping or self

    def is_too_cut_short_for(self, name: str) -> bool:
        """Then the figure is of how games start, or of the few quick ones, and may be wrong either way."""
        metric = METRICS.get(name) or CARD_METRICS.get(name)
        return bool(metric and metric.misleads(self))

    @property
    def thresholds(self) -> dict[str, float]:
        return thresholds(self.setup.rules.file)

    def limit(self, criterion: Criterion) -> float:
        return criterion.limit(self.thresholds[criterion.threshold])

    def to_judge(self, criterion: Criterion, card: str = "", risk: float = RISK) -> Estimate | None:
        """None if the games cannot say. The cards share the risk, since it is the most extreme that gets named."""
        if self.is_too_cut_short_for(criterion.metric):
            return None
        if card:
            return self.card(card, criterion.metric, risk / len(self.setup.rules.file.cards))
        return self.estimate(criterion.metric, risk)

    def judge(self, criterion: Criterion, card: str = "", risk: float = RISK) -> Judgement:
        return criterion.judge(self.judged.to_judge(criterion, card, risk), self.limit(criterion))

    @property
    def bot_names(self) -> str:
        """As `--bots` takes them."""
        return ",".join(bot.name for bot in self.setup.bots[: None if self.has_mixed_bots else 1])

    @property
    def metrics(self) -> dict[str, Metric]:
        every = metrics(self.players).items()
        return {
            name: one for name, one in every if (self.detailed or not one.detailed) and one.applies(self.setup.rules)
        }

    def estimate(self, name: str, risk: float = RISK) -> Estimate | None:
        metric = metrics(self.players).get(name)
        return metric.estimate(self, risk / self.looks) if metric else None

    def estimates(self) -> dict[str, Estimate | None]:
        return {name: self.estimate(name) for name in self.metrics}

    def by_seat(self, name: str) -> list[Estimate | None]:
        return [self.estimate(f"{name}_{seat + 1}") for seat in range(self.players)]

    def has_same_games(self, other: "Sample") -> bool:
        alike = (self.games, self.tally.digest) == (other.games, other.tally.digest)
        return alike and self.setup.key == other.setup.key

    def minus(self, base: "Sample", name: str, risk: float = RISK) -> Estimate | None:
        """The difference from `base`, narrowed by whatever luck the two runs share."""
        metric = OVERRUN if name == "overrun" else metrics(min(self.players, base.players)).get(name)
        own, other = (metric.estimate(side, risk / side.looks) if metric else None for side in (self, base))
        if metric is None or own is None or other is None:
            return None
        is_doubted = metric.unit in IN_TIME and {self.pace_doubt, base.pace_doubt} != {SURE}
        if is_doubted and self.has_pace_of(base):
            move = self.at_known_pace.minus(base.at_known_pace, name, risk)
            return move and move.doubted(self.pace_doubt)
        if self.has_same_games(base) and not is_doubted:
            slower = self.seconds_per_turn / base.seconds_per_turn - 1 if metric.unit in IN_TIME else 0
            return other.scaled(slower) if slower else Estimate(0.0, 0.0, 0.0)
        parts = None if is_doubted else metric.parts  # two paces share no luck
        link = estimates.correlation(parts(self.tally), parts(base.tally)) if parts else 0
        difference = estimates.difference(own, other, link)
        if name == "seat_gap" and self.players == base.players:
            own_risk = risk / max(self.looks, base.looks)
            reach = estimates.gap_moves_at_most(self.tally["wins"], base.tally["wins"], own_risk)
            return Estimate(difference.value, max(difference.low, -reach), min(difference.high, reach))
        if isinstance(own, OrMore) and isinstance(other, OrMore):
            # Two means that are cut alike can be compared as they stand. Two percentiles at the limit cannot.
            surplus = self.unfinished_share - base.unfinished_share
            if metric.parts is None or self.setup.rules.file.max_turns != base.setup.rules.file.max_turns:
                return None
            return difference if abs(surplus) <= FEW_FOR_A_MEAN else (OrMore if surplus > 0 else OrLess)(*difference)
        return (OrMore if isinstance(own, OrMore) else OrLess if isinstance(other, OrMore) else Estimate)(*difference)

    def card(self, card: str, name: str, risk: float = RISK) -> Estimate | None:
        return CARD_METRICS[name].estimate(self, card, risk / self.looks)

    def place_rate(self, seat: int, place: int) -> Estimate | None:
        """Both count from 1."""
        games = self.tally["places"][:, seat - 1].sum(axis=0)
        return estimates.rate(int(games[place - 1]), int(games.sum()), RISK / self.looks)

    def cards(self) -> dict[str, dict[str, Estimate | None]]:
        return {card: {name: self.card(card, name) for name in CARD_METRICS} for card in self.setup.rules.cards_in_deck}
