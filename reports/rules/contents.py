"""The cards in the box, and those that stay there at a player count."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from fairdeck.reports.language import say, words
from fairdeck.reports.rules.phrases import attribute_words, ranged
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Listed, Message, sentences
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.faces import FaceKey, value_names

_Values = tuple[str, ...]
Copies = Counter[FaceKey]


@dataclass(frozen=True)
class Item:
    """All the copies of one card."""

    name: str
    copies: int
    faces: list[str]


def tables_for(game: Game, players: int | None) -> list[Rules]:
    """What is printed is written for the first: a count with no rules of its own, where every effect works."""
    allowed, special = game.file.players, game.file.with_players
    counts = sorted(allowed.counts, key=lambda n: (str(n) in special, n < 3, abs(n - allowed.usual)))
    return [game.rules(count, playable=False) for count in (counts if players is None else [players])]


def deck_of(rules: Rules) -> Copies:
    return Counter({face.key: copies for face, copies in rules.deck.items()})


def box_for(tables: Iterable[Rules]) -> Copies:
    """Enough of each face for any of them."""
    box: Copies = Counter()
    for rules in tables:
        box |= deck_of(rules)
    return box


def _blocks(faces: Sequence[_Values]) -> Iterator[tuple[_Values, ...]]:
    """The faces as a few blocks, each of which has every combination of its lists of values."""
    if not faces[0]:
        yield ()
        return
    rests, firsts = defaultdict(list), defaultdict(list)
    for first, *rest in faces:
        rests[first].append(tuple(rest))
    for first, own in rests.items():
        for block in _blocks(own):
            firsts[block].append(first)
    yield from ((tuple(values), *block) for block, values in firsts.items())


def _faces_words(rules: Rules, attributes: _Values, block: Sequence[_Values], copies: int) -> str:
    lists = (
        Message(
            "family-values",
            attribute=attribute_words(rules, attribute),
            values=Listed(ranged([value_names(rules.file, value) for value in values]), "comma"),
        )
        for attribute, values in zip(attributes, block, strict=True)
    )
    several = any(values[1:] for values in block)
    return say("family-faces", count=copies, several=several, faces=Listed(lists, "semicolon"))


def items(cards: Copies, tables: Sequence[Rules]) -> Iterator[Item]:
    """Each card is named as the first of the tables that has it names it."""
    face_of = {face.key: face for rules in reversed(tables) for face in rules.deck}
    for card in dict.fromkeys(card for card, _ in cards):
        rules = next(rules for rules in tables if card in rules.cards_in_deck)
        alike: dict[tuple[_Values, int], list[_Values]] = defaultdict(list)
        for key, copies in cards.items():
            if (face := face_of[key]).card == card:
                alike[tuple(dict(face.attributes)), copies].append(tuple(face.values))
        faces = [
            _faces_words(rules, attributes, block, copies)
            for (attributes, copies), found in alike.items()
            for block in _blocks(found)
            if block and rules.faces_of(card)[1:]  # a card with one face needs no more than its name
        ]
        total = sum(copies * len(found) for (_, copies), found in alike.items())
        yield Item(words(rules.names(card)), total, faces)


def left_in_box(rules: Rules, tables: Sequence[Rules]) -> str:
    unused = [
        Message(
            "family-unused", count=one.copies, card=one.name, has_faces=bool(one.faces), faces=sentences(*one.faces)
        )
        for one in items(box_for(tables) - deck_of(rules), tables)
    ]
    return say("family-leave-in-box", cards=sentences(*unused)) if unused else ""
