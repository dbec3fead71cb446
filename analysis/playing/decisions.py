"""Which cards hold a decision: what the skilled bot loses by one fixed rule for one card."""

from dataclasses import dataclass
from typing import Literal

from fairdeck.analysis.metrics.estimates import RISK, Judgement, judge
from fairdeck.analysis.metrics.figures import Figures, Place, difference_of
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.matches import Match, Pairing, play_matches
from fairdeck.sim.bots.roster import LADDER
from fairdeck.sim.messages import Message
from fairdeck.sim.rules.checked import Rules

SLIGHT_LOSS = 0.0075
RESTRICTIONS = ("first", "never")  # traits of a bot
EDGE = difference_of("win_rate")  # above an even share, which is what the bot wins with no restriction


@dataclass(frozen=True)
class CardDecision:
    card: str
    places: dict[str, Place]  # by restriction
    verdict: Literal["none", "first", "never", "real", "unsure"]  # a restriction, if that one alone costs nothing

    @classmethod
    def of(cls, card: str, places: dict[str, Place], first: Judgement, never: Judgement) -> "CardDecision":
        if first == "within":
            return cls(card, places, "none" if never == "within" else "first")
        return cls(card, places, "never" if never == "within" else "real" if first == never == "over" else "unsure")


def _loss(match: Match, risk: float) -> Judgement:
    """Whether it is over a slight one."""
    edge = None if match.is_cut_short else match.edge(risk)
    return judge(edge and edge.scaled(-1), SLIGHT_LOSS)


def card_decisions(lab: Lab, figures: Figures, rules: Rules, games: int) -> list[CardDecision]:
    """Also adds the matches' estimates to `figures`."""
    skilled, cards = LADDER["skilled"], rules.cards_in_deck
    bound = [skilled.with_traits(f"skilled:{name}={card}", {name: card}) for card in cards for name in RESTRICTIONS]
    matches = iter(play_matches(lab, [Pairing(rules, bot, skilled, games) for bot in bound], Message("skill-cards")))
    decisions = []
    for card in cards:
        own = {name: next(matches) for name in RESTRICTIONS}
        places = {name: match.place(f"{name}={card}") for name, match in own.items()}
        for name, match in own.items():
            figures.add(places[name], "win_rate", match.win_rate(), match.games)
            figures.add(places[name], EDGE, match.edge(), match.games)
        decisions.append(CardDecision.of(card, places, *(_loss(match, RISK / len(bound)) for match in own.values())))
    return decisions
