"""The rules in force for one player count, with every name in them checked."""

import hashlib
import json
import math
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from fairdeck.sim.errors import InputError, KeyFault, unknown
from fairdeck.sim.limits import MAX_GUARDS, MAX_REFILLS
from fairdeck.sim.messages import Message, Names, sentences
from fairdeck.sim.rules import conditions
from fairdeck.sim.rules.card_schema import LOOKS, Card, Effect, Then
from fairdeck.sim.rules.conditions import LEGAL, Condition
from fairdeck.sim.rules.faces import Face, card_labels, count_copies, labels_in, list_faces
from fairdeck.sim.rules.schema import GameFile

_PLAYED_KEYS = {"hand_size", "max_turns", "attributes", "rules", "opening", "turn", "end", "cards", "triggers"}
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
        self.numbers_used: set[str] = set()
        self._conditions: dict[str, Condition] = {}
        self._check_turn()
        for key, card in file.cards.items():
            self._check_card(f"cards.{key}", card)
        for name, trigger in file.triggers.items():
            self._read(f"triggers.{name}.when", trigger.when)
            self._check_effects(f"triggers.{name}", trigger.effects)

    def __hash__(self) -> int:
        return hash(self.fingerprint)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self.fingerprint == other.fingerprint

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

    def match(self, card: str) -> Condition:
        return self.condition(self.file.cards[card].match or self.file.turn.match or "")

    def amount(self, written: int | str) -> int:
        value = self.file.rules[written] if isinstance(written, str) else written
        assert isinstance(value, int)
        return value

    def effects(self, card: str) -> Iterator[tuple[Condition, Effect]]:
        """Everything that laying the card may set off, each with the condition under which it does."""
        for trigger in self.file.triggers.values():
            for effect in trigger.effects:
                yield conditions.both(self.condition(trigger.when), self.condition(effect.when)), effect
        for effect in self.file.cards[card].effects:
            yield self.condition(effect.when), effect

    def is_extra_turn(self, then: Then) -> bool:
        """Whether it is one in other words: any one legal card with all that it does, or else a draw."""
        any_legal = [self.condition(way) for way in then.lay] == [LEGAL] and then.acts is True and not then.is_run
        return any_legal and then.who == "self" and then.fallback != "pass"

    def gives_another_go(self, then: Then | None) -> bool:
        return then is not None and then.who == "self" and (self.is_extra_turn(then) or then.fallback == "usual turn")

    def names(self, card: str) -> Names:
        return Names(tuple(card_labels(self.file, card)))

    def label(self, card: str) -> str:
        return card_labels(self.file, card)[0]

    def faces_of(self, card: str) -> list[tuple[Face, int]]:
        return [(face, copies) for face, copies in zip(self.faces, self.copies, strict=True) if face.card == card]

    @cached_property
    def totals(self) -> dict[str, int]:
        return {card: sum(copies for _, copies in self.faces_of(card)) for card in self.file.cards}

    @cached_property
    def cards_in_deck(self) -> list[str]:
        return [card for card, copies in self.totals.items() if copies]

    @property
    def has_last_place(self) -> bool:
        return self.file.end.when == "last left" and self.players > 1

    @cached_property
    def fingerprint(self) -> str:
        """Equal for rules that play alike, whatever their labels and notes."""
        played = self.file.model_dump(include=_PLAYED_KEYS, exclude={"cards": {"__all__": LOOKS}})
        played["rules"] = sorted(played["rules"].items())
        return hashlib.sha256(json.dumps([played, self.copies, self.players]).encode()).hexdigest()

    @cached_property
    def steps_key(self) -> str:
        """Equal for rules that compile to the same steps, whatever the deck, the hands and the number of players."""
        return self.file.model_dump_json(include=_PLAYED_KEYS - {"hand_size", "max_turns", "end"} | {"labels"})

    def redeal_chance(self, openers: int) -> float:
        """How often a deal leaves none of the `openers` possible opening cards in the pile."""
        dealt = self.players * self.file.hand_size
        return math.comb(dealt, openers) / math.comb(sum(self.copies), openers)

    def _read(self, key: str, text: str | None, *, follows: bool = False) -> None:
        if text is None:
            return
        try:
            condition = self._conditions.get(text) or conditions.parse(text, self.attributes, labels_in(self.file))
        except InputError as error:
            raise KeyFault(key, error.message) from None
        if not follows and (LEGAL in conditions.leaves(condition) or conditions.mentions_this(condition)):
            raise KeyFault(key, Message("conditions-only-in-then"))
        self._conditions[text] = condition

    def _named(self, key: str, written: object) -> tuple[str, object]:
        """The key to blame for a value, and the value itself, following a name into [rules]."""
        if not isinstance(written, str):
            return key, written
        if written not in self.file.rules:
            advice = Message("game-or-add-under", heading="[rules]")
            raise KeyFault(key, sentences(unknown("number", written, self.file.rules), advice))
        self.numbers_used.add(written)
        return f"rules.{written}", self.file.rules[written]

    def _check_amount(self, key: str, written: int | str | None) -> None:
        key, value = self._named(key, written)
        if not isinstance(value, int | None):
            raise KeyFault(key, Message("game-not-amount", given=str(value)))

    def _check_names(self, key: str, what: str, names: list[str | None] | list[str], known: list[str]) -> None:
        for name in names:
            if name is not None and name not in known:
                raise KeyFault(key, unknown(what, name, known, labels_in(self.file)))

    def _check_turn(self) -> None:
        turn = self.file.turn
        self._read("opening.card", self.file.opening.card)
        self._read("turn.match", turn.match)
        self._check_amount("turn.draw", turn.draw)
        if isinstance(turn.must_lay, list):
            self._check_names("turn.must_lay", "card", turn.must_lay, list(self.file.cards))
        self.miss_chance = 0.0
        if turn.call:
            self._check_amount("turn.call.penalty", turn.call.penalty)
            key, chance = self._named("turn.call.miss_chance", turn.call.miss_chance)
            if not isinstance(chance, int | float) or chance > 1:
                raise KeyFault(key, Message("game-not-chance", given=str(chance)))
            self.miss_chance = float(chance)
        key, refills = self._named("end.refills", self.file.end.refills)
        if not isinstance(refills, list) or 0 in refills or len(refills) > MAX_REFILLS:
            raise KeyFault(key, Message("game-not-refills", most=MAX_REFILLS, example="[5, 3]"))
        self.refills: list[int] = refills
        guarded = [key for key, card in self.file.cards.items() if card.unless_holding]
        if len(guarded) > MAX_GUARDS:
            raise KeyFault(f"cards.{guarded[-1]}.unless_holding", Message("game-too-many-guards", most=MAX_GUARDS))

    def _check_card(self, key: str, card: Card) -> None:
        if card.match is None and self.file.turn.match is None:
            raise KeyFault(key, Message("game-no-match"))
        self._read(f"{key}.match", card.match)
        self._read(f"{key}.unless_holding", card.unless_holding)
        self._read(f"{key}.answers_when", card.answers_when)
        self._check_names(f"{key}.answers", "card", card.answers, list(self.file.cards))
        attributes = list(self.file.attributes)
        self._check_names(f"{key}.names", "attribute", [card.names], attributes)
        self._check_names(f"{key}.takes_on", "attribute", [card.takes_on], attributes)
        if card.names and card.takes_on:
            raise KeyFault(f"{key}.takes_on", Message("game-names-and-takes-on"))
        if (card.names or card.takes_on) and not card.becomes_top:
            raise KeyFault(key, Message("game-must-stay-on-top"))
        if card.leaves_game and card.becomes_top:
            raise KeyFault(f"{key}.sets_play", Message("game-leaves-and-stays"))
        self._check_effects(key, card.effects)
        if card.then:
            for way in card.then.lay:
                self._read(f"{key}.then.lay", way, follows=True)
            self._read(f"{key}.then.further", card.then.further, follows=True)
            self._read(f"{key}.then.when", card.then.when)
            self._check_names(f"{key}.then.lowest_first", "attribute", [card.then.lowest_first], attributes)

    def _check_effects(self, key: str, effects: list[Effect]) -> None:
        for effect in effects:
            self._read(f"{key}.effects", effect.when)
            self._check_amount(f"{key}.effects", effect.draw)
            self._check_amount(f"{key}.effects", effect.penalty)


@dataclass(frozen=True)
class Keyed:
    """Rules as the argument of a cached function, which takes all with one key to be the same."""

    key: Hashable
    rules: Rules = field(compare=False)
