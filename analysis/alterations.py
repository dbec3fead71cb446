"""The keys in which one game differs from another."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Message, Text
from fairdeck.sim.rules.card_schema import LOOKS
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.layers import NAMED_RULES, KeyPath, format_value, overlap, value_at
from fairdeck.sim.rules.schema import RULE_KEYS, GameFile
from fairdeck.sim.rules.values import validated

_NOT_RULES = [
    *((key,) for key in ("format", "extends", "label", "labels", "about", "changed_since_about", "edition")),
    ("assumptions",),
    ("variants",),
    *(("cards", "*", key) for key in LOOKS),
    *((section, "*", "label") for section in ("plays", "places")),
]
_LONGEST = 160  # characters of a value


@dataclass(frozen=True)
class Alteration:
    key: str
    before: Text
    after: Text


@dataclass(frozen=True)
class NewCards:
    """The cards that only the other game has, with enough of that game to word their rules from."""

    keys: list[str]
    document: dict[str, Any]
    players: int

    def rules(self) -> Rules:
        return Rules(validated(GameFile, self.document), self.players)


def new_cards(base: Game, other: Game, players: int) -> NewCards | None:
    known = base.file_for(players).cards
    keys = [card for card in other.rules(players, playable=False).cards_in_deck if card not in known]
    document = {key: value for key, value in other.document(players).items() if key in (*RULE_KEYS, "labels")}
    return NewCards(keys, document, players) if keys else None


def alterations(base: Game, other: Game, players: int) -> list[Alteration]:
    """Values are as they were written. Writing out a default, or listing the same deck card by card, alters nothing."""
    games = (base, other)
    documents, meant = [game.document() for game in games], [game.file.model_dump(by_alias=True) for game in games]
    rules = [game.rules(players, playable=False) for game in games]
    found: list[Alteration] = []
    for path in _differing(documents[0], documents[1], ()):
        written, checked = ([value_at(side, path) for side in sides] for sides in (documents, meant))
        if path[0] == "deck" and any(value is None or isinstance(value, Mapping) for value in written):
            found += _of_copies(path[1], *rules)
        elif path[0] == "cards" and len(path) == 2:
            found.append(Alteration(".".join(path), *(_card(side, path[1]) for side in rules)))
        elif checked[0] != checked[1] or checked[0] is None:
            found.append(Alteration(".".join(path), *map(_shown, written, checked)))
    return found


def _differing(before: Any, after: Any, path: KeyPath) -> Iterator[KeyPath]:
    if before == after or any(len(path) == len(key) and overlap(path, key) for key in _NOT_RULES):
        return
    is_whole = len(path) == 2 and (
        path[0] == "deck" or (path[0] in ("cards", *NAMED_RULES) and None in (before, after))
    )
    if is_whole or not all(side is None or isinstance(side, Mapping) for side in (before, after)):
        yield path
        return
    before, after = before or {}, after or {}
    for key in {**before, **after}:
        yield from _differing(before.get(key), after.get(key), (*path, key))


def _shown(written: Any, checked: Any) -> Text:
    if written is None and not isinstance(checked, int | float):
        return Message("compare-not-set")
    text = format_value(checked if written is None else written)
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "…"


def _card(rules: Rules, card: str) -> Text:
    """One that only one side has. Its whole table would be code to the reader."""
    return Message("compare-card", card=rules.names(card)) if card in rules.file.cards else Message("compare-no-card")


def _of_copies(card: str, before: Rules, after: Rules) -> list[Alteration]:
    """A count for each face is too long to read, so the totals are given."""
    old, new = ({face.selector: n for face, n in side.deck.items() if face.card == card} for side in (before, after))
    was, now = (Message("common-cards", count=sum(side.values())) for side in (old, new))
    told = Message("compare-other-mix", cards=now) if was == now else now
    return [Alteration(f"deck.{card}", was, told)] if old != new else []
