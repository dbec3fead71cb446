"""The rules in force for one player count, with every name in them checked."""

import hashlib
import json
import math
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from fairdeck.sim.errors import KeyFault
from fairdeck.sim.limits import MAX_CARDS
from fairdeck.sim.messages import Message, Names
from fairdeck.sim.rules import conditions
from fairdeck.sim.rules.amounts import effects_of_no_card
from fairdeck.sim.rules.card_schema import LOOKS, Effect, Then
from fairdeck.sim.rules.climbing_schema import Place, Play
from fairdeck.sim.rules.conditions import LEGAL, Condition
from fairdeck.sim.rules.faces import Face, card_labels, count_copies, entry_names, list_faces, spelled
from fairdeck.sim.rules.references import References
from fairdeck.sim.rules.schema import RULE_KEYS, GameFile

_PLAYED_KEYS = {*RULE_KEYS, "max_turns"} - {"deck"}
_ONLY_LOOKS: Any = {section: {"__all__": LOOKS} for section in ("cards", "plays", "places")}
_RESERVED = {"card", "top", "this", "not", "and", "or", "is", *conditions.RELATIONS, *conditions.FACTS}


class Rules:
    """Raises KeyFault if the parts of the file do not fit together."""

    def __init__(self, file: GameFile, players: int) -> None:
        self.file = file
        self.players = players
        if not file.cards:
            raise KeyFault("cards", Message("game-no-cards"))
        for name in file.attributes:
            if name.casefold() in _RESERVED:
                raise KeyFault(f"attributes.{name}", Message("conditions-reserved"))
        self.attributes = {**file.attributes, "card": list(file.cards)}
        self.faces = list_faces(file)
        self.copies = count_copies(file, self.faces)
        found = References(file, self.attributes, self.faces)
        self.numbers_used, self._conditions = found.numbers_used, found.conditions
        self.miss_chance, self.notice_chance, self.refills = found.miss_chance, found.notice_chance, found.refills
        self._points, self.streak_of = found.points, found.streak_of
        self._check_hand_limit()

    def _check_hand_limit(self) -> None:
        largest = max(*self.hands, *self.refills, self.file.hand_size * self.file.turn.top_up)
        if self.knocks_out and self.hand_limit <= largest:
            raise KeyFault("turn.hand_limit", Message("game-low-hand-limit", limit=self.hand_limit, hand=largest))

    # Conditions and numbers

    def condition(self, text: str) -> Condition:
        return self._conditions[text]

    @property
    def tests(self) -> list[Condition]:
        """The single tests in all its conditions."""
        return [leaf for condition in self._conditions.values() for leaf in conditions.leaves(condition)]

    @property
    def has_order(self) -> bool:
        """Whether any rule looks at the order being ascending or descending."""
        return any(map(conditions.depends_on_order, self.tests))

    def amount(self, written: int | str) -> int:
        value = self.file.rules.get(written, MAX_CARDS) if isinstance(written, str) else written
        assert isinstance(value, int)
        return value

    # The deck

    @cached_property
    def deck(self) -> dict[Face, int]:
        """The copies of each face that has any."""
        return {face: copies for face, copies in zip(self.faces, self.copies, strict=True) if copies}

    def faces_of(self, card: str) -> list[tuple[Face, int]]:
        return [(face, copies) for face, copies in zip(self.faces, self.copies, strict=True) if face.card == card]

    @cached_property
    def totals(self) -> dict[str, int]:
        return {card: sum(copies for _, copies in self.faces_of(card)) for card in self.file.cards}

    @cached_property
    def cards_in_deck(self) -> list[str]:
        return [card for card, copies in self.totals.items() if copies]

    def heights(self, attribute: str) -> list[int]:
        """For each face, the place of its value in the attribute's list, from 1; or 0 if it has none."""
        height = {value: place for place, value in enumerate([None, *self.attributes[attribute]])}
        return [height[face.get(attribute)] for face in self.faces]

    @cached_property
    def low_to_high(self) -> list[int]:
        """The faces, by the first attribute in the file, then by the second, and so on."""
        heights = list(zip(*map(self.heights, self.attributes), strict=True))
        return sorted(range(len(self.faces)), key=heights.__getitem__)

    # What things are called

    def names(self, card: str) -> Names:
        return Names(tuple(card_labels(self.file, card)))

    def label(self, card: str) -> str:
        return card_labels(self.file, card)[0]

    def play_names(self, play: str) -> Names:
        return entry_names(play, self.plays[play].label)

    def place_names(self, place: str) -> Names:
        return entry_names(place, self.file.places[place].label)

    # The deal

    @cached_property
    def hands(self) -> list[int]:
        """As play begins, by seat; or from the first player on, where every card is dealt."""
        deal, seats = self.file.deal, range(self.players)
        if deal.all:
            return [len(range(place, sum(self.copies) - self.placed * self.players, self.players)) for place in seats]
        return [deal.hands[seat] if seat < len(deal.hands) else self.file.hand_size for seat in seats]

    @cached_property
    def places(self) -> dict[str, Place]:
        """Those that have cards, in their order of use."""
        own = sorted(self.file.places.items(), key=lambda pair: pair[1].order)
        return {name: place for name, place in own if self.amount(place.cards)}

    @property
    def placed(self) -> int:
        """The cards in one player's places, as play begins."""
        return sum(self.amount(place.cards) for place in self.places.values())

    @property
    def laid_out(self) -> int:
        """Those of them that the player picks."""
        return sum(self.amount(place.cards) for place in self.places.values() if place.chosen)

    @property
    def dealt(self) -> int:
        return sum(self.hands) + self.placed * self.players

    @property
    def exchange(self) -> list[int]:
        return self.file.deal.exchange if self.is_match else []

    @property
    def has_opening_card(self) -> bool:
        return self.file.opening.turn_up and not self.file.deal.all and not self.plays

    # A turn

    def match(self, card: str) -> Condition:
        return self.condition(self.file.cards[card].match or self.file.turn.match or "")

    @cached_property
    def plays(self) -> dict[str, Play]:
        """Tricks with no plays of their own are of single cards."""
        return self.file.plays or ({"": Play(most=1)} if self.file.turn.tricks else {})

    def sizes_of(self, play: str) -> range:
        own = self.plays[play]
        each = own.each if own.run else 1
        least = max(math.ceil(self.amount(own.least) / each), 2 if own.run else 1) * each
        return range(least, (self.amount(own.most) or MAX_CARDS) + 1, each)

    def beaten_by(self, play: str) -> list[str]:
        """The kinds that it goes on, whatever their size and top card."""
        names, beats = list(self.plays), self.plays[play].beats
        if not isinstance(beats, bool):
            return [name for name in names if name in beats]
        above = [name for name in names[names.index(play) :] if self.plays[name].beats is True]
        return [name for name in names if beats and name not in above]

    @property
    def draws_instead(self) -> int:
        """The cards that a player who does not lay takes from the pile."""
        return 0 if self.file.turn.pick_up else self.amount(self.file.turn.draw)

    @property
    def ever_draws(self) -> bool:
        """Other than to top up, which never rebuilds the pile."""
        for_effects = any(effect.name in ("draw", "penalty") for effect in self.every_effect)
        return bool(self.draws_instead or for_effects or self.refills or self.file.turn.call)

    @property
    def hand_limit(self) -> int:
        return self.amount(self.file.turn.hand_limit)

    @property
    def knocks_out(self) -> bool:
        return bool(self.hand_limit) and self.file.turn.at_limit == "knocked out"

    # What cards do

    def effects(self, card: str) -> Iterator[tuple[Condition, Effect]]:
        """Everything that laying the card may set off, each with the condition under which it does."""
        for trigger in self.file.triggers.values():
            for effect in trigger.effects:
                yield conditions.both(self.condition(trigger.when), self.condition(effect.when)), effect
        for effect in self.file.cards[card].effects:
            yield self.condition(effect.when), effect

    @property
    def every_effect(self) -> list[Effect]:
        """Of the cards in the deck, of whole plays and of whole turns."""
        of_cards = [effect for card in self.cards_in_deck for _, effect in self.effects(card)]
        return of_cards + [effect for _, effects in effects_of_no_card(self.file) for effect in effects]

    def nameable(self, card: str) -> list[str]:
        """The values that it can come to show."""
        own = self.file.cards[card]
        return [value for value in self.attributes[own.shows] if not own.names_from or spelled(value, own.names_from)]

    def blockers(self, card: str) -> list[str]:
        """The cards that can stop this one."""
        own = self.file.cards[card]
        acts = bool(own.effects or (own.then and own.then.binds))
        return [
            key
            for key, other in self.file.cards.items()
            if (other.blocks and acts if isinstance(other.blocks, bool) else card in other.blocks)
        ]

    def is_extra_turn(self, then: Then) -> bool:
        """Whether it is one in other words: any one legal card with all that it does, or else a draw."""
        any_legal = [self.condition(way) for way in then.lay] == [LEGAL] and then.acts is True and not then.is_run
        return any_legal and then.who == "self" and then.fallback != "pass"

    def gives_another_go(self, then: Then | None) -> bool:
        return then is not None and then.who == "self" and (self.is_extra_turn(then) or then.fallback == "usual turn")

    # The end, and the score

    @property
    def is_match(self) -> bool:
        return bool(self.amount(self.file.score.target) or self.amount(self.file.score.rounds))

    @property
    def has_last_place(self) -> bool:
        return self.file.end.when == "last left" and self.players > 1

    @property
    def ranks_all(self) -> bool:
        """Whether every seat ends with a place of its own."""
        return self.has_last_place or (self.is_match and self.players > 1)

    @property
    def can_end_with_nobody_out(self) -> bool:
        """A round is then won by the fewest points."""
        return self.file.turn.may_quit or self.file.turn.empty_pile != "reshuffle"

    @property
    def round_winner_matters(self) -> bool:
        starts = self.file.deal.later_first in ("winner", "loser")
        return not self.is_match or self.highest_wins or starts or bool(self.exchange)

    @property
    def scores_places(self) -> bool:
        return self.is_match and bool(self.file.score.by_place)

    @property
    def highest_wins(self) -> bool:
        return self.scores_places or self.file.score.to == "winner"

    @property
    def counts_points(self) -> bool:
        return self.is_match or self.can_end_with_nobody_out

    def points(self, face: Face) -> int:
        attribute = self.points_from(face)
        return int(face.get(attribute) or 0) if attribute else self.amount(self._points[face])

    def points_from(self, face: Face) -> str:
        """The attribute whose value they are, if any."""
        written = self._points[face]
        return written if isinstance(written, str) and written not in self.file.rules else ""

    # Telling rules apart

    @cached_property
    def fingerprint(self) -> str:
        """Equal for rules that play alike, whatever their labels and notes."""
        played = self.file.model_dump(include=_PLAYED_KEYS, exclude=_ONLY_LOOKS)
        played["rules"] = sorted(played["rules"].items())
        return hashlib.sha256(json.dumps([played, self.copies, self.players]).encode()).hexdigest()

    @cached_property
    def steps_key(self) -> str:
        """Equal for rules that compile to the same steps, whatever the deck, the hands and the number of players."""
        return self.file.model_dump_json(include=_PLAYED_KEYS - {"hand_size", "max_turns", "end"} | {"labels"})

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.fingerprint == other.fingerprint


@dataclass(frozen=True)
class KeyedRules:
    """Rules as the argument of a cached function, which takes all with one key to be the same."""

    key: Hashable
    rules: Rules = field(compare=False)
