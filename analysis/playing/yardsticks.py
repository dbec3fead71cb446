"""Familiar games, played beside a game so that its figures have something to stand against."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from fairdeck.analysis.loading import load
from fairdeck.analysis.metrics.definitions import CARD_METRICS
from fairdeck.analysis.metrics.estimates import Estimate
from fairdeck.analysis.metrics.figures import Figures, Place
from fairdeck.analysis.metrics.metric import Criterion
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.playing.lab import Lab
from fairdeck.analysis.playing.matches import Match, Pairing, play_matches, versus
from fairdeck.analysis.playing.played import Played, record
from fairdeck.sim.bots.roster import AIMLESS, LADDER, Bot
from fairdeck.sim.messages import Message, Names, Text
from fairdeck.sim.play.jobs import Job
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.reading import read_toml
from fairdeck.sim.rules import sources
from fairdeck.sim.rules.checked import Rules

_CASUAL, _CHILD = LADDER["casual"], LADDER["child"]


@dataclass(frozen=True)
class Yardstick:
    names: Names
    cards: dict[str, Names]
    played: dict[int, Played]  # for each player count of the game that it stands beside, the nearest of its own

    def worst(self, figures: Figures, criterion: Criterion, players: int) -> tuple[Text, Estimate | None]:
        """Its figure for a criterion. For one about cards, that of its most extreme card, with the card's name."""
        played = self.played[players]
        if criterion.metric not in CARD_METRICS:
            return "", figures.get(place_of(criterion.metric, played.place), criterion.metric)
        found = {card: one for card in played.cards if (one := figures.get(played.place, criterion.metric, card))}
        card = max(found, key=lambda card: criterion.sign * found[card].value, default="")
        return self.cards.get(card, ""), found.get(card)


def familiar_games() -> list[str]:
    return list(read_toml(sources.shipped_folder() / "yardsticks.toml")["games"])


def skill_place(place: Place, bot: str = _CASUAL.name) -> Place:
    return place._replace(bots=versus(bot, AIMLESS.name))


def child_place(place: Place) -> Place:
    return place._replace(bots=versus(_CHILD.name, _CASUAL.name))


def place_of(metric: str, table: Place) -> Place:
    """Where the frame has a table's figure, which may come from a match."""
    return {"skill": skill_place(table), "child_wins": child_place(table)}.get(metric, table)


def _matches(lab: Lab, tables: Mapping[Place, Rules], games: int, bot: Bot, against: Bot) -> dict[Place, Match]:
    pairings = {place: Pairing(rules, bot, against, games) for place, rules in tables.items() if rules.players > 1}
    return dict(zip(pairings, play_matches(lab, list(pairings.values()), Message("report-luck")), strict=True))


def weigh_children(lab: Lab, figures: Figures, tables: Mapping[Place, Rules], games: int) -> None:
    """Adds a child's wins at each table."""
    for place, match in _matches(lab, tables, games, _CHILD, _CASUAL).items():
        figures.add(child_place(place), "child_wins", match.win_rate(), match.games)


def _weigh_luck(lab: Lab, figures: Figures, tables: Mapping[Place, Rules], games: int) -> None:
    for place, match in _matches(lab, tables, games, _CASUAL, AIMLESS).items():
        figures.add(skill_place(place), "skill", match.skill, match.games)
    weigh_children(lab, figures, tables, games)


def play_yardsticks(lab: Lab, figures: Figures, own: Mapping[int, Sample], games: Mapping[int, int]) -> list[Yardstick]:
    """By casual bots, at the pace of the game's `own` samples. `games` is by player count."""
    yardsticks = []
    for game in [game for game in map(load, familiar_games()) if game.argument != lab.request.game.argument]:
        nearest = {count: min(max(count, game.file.players.min), game.file.players.max) for count in own}
        # Where several of the game's counts share one of these, it stands for the one with the most games.
        stands_for = {nearest[count]: count for count in sorted(own, key=games.__getitem__)}
        jobs = [
            Job(Setup(game.rules(count), (_CASUAL,) * count, lab.request.seed), range(games[other]), detailed=True)
            for count, other in stands_for.items()
        ]
        tallies = lab.runner.play(jobs, Message("report-familiar"))
        played = {
            count: record(figures, own[other].with_games(job.setup, tally), f"game={game.name}", cards=True)
            for (count, other), job, tally in zip(stands_for.items(), jobs, tallies, strict=True)
        }
        _weigh_luck(lab, figures, {one.place: game.rules(count) for count, one in played.items()}, max(games.values()))
        rules = jobs[0].setup.rules
        cards = {card: rules.names(card) for card in rules.file.cards}
        kept = {count: replace(played[nearest[count]], lengths=[]) for count in own}
        yardsticks.append(Yardstick(game.names, cards, kept))
    return yardsticks
