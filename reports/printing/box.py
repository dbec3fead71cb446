"""The cards in a game's box as they are printed: a stack for each face, with its front."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from fairdeck.reports.language import say, words
from fairdeck.reports.printing.fronts import Front, front_of
from fairdeck.reports.printing.pictures import picture_at
from fairdeck.reports.rules.card_text import card_sentence
from fairdeck.reports.rules.contents import box_for, deck_of, tables_for
from fairdeck.sim.errors import InputError, KeyFault
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Names, player_counts
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.faces import Face, FaceKey, face_names
from fairdeck.sim.rules.layers import blame

Permit = Callable[[Path], Path]  # refuses a picture that may not be read


@dataclass(frozen=True)
class Stack:
    """The copies of one face."""

    face: Face
    name: str
    card_name: str
    front: Front
    picture: Path | None
    copies: int

    @property
    def key(self) -> FaceKey:
        return self.face.key


@dataclass(frozen=True)
class Box:
    game: Game
    tables: Mapping[int, Rules]  # by player count. The first has the rules that the cards give first.
    stacks: Sequence[Stack]

    @property
    def total(self) -> int:
        return total(self.stacks)

    def unused(self, players: int) -> dict[FaceKey, int]:
        """The copies that stay in the box."""
        return box_for(self.tables.values()) - deck_of(self.tables[players])


def total(stacks: Sequence[Stack]) -> int:
    return sum(stack.copies for stack in stacks)


def _sentence(rules: Rules, face: Face) -> str:
    own = rules.file.cards[face.card].text
    return words(Names(tuple(own))) if own else card_sentence(rules, face.card, face)


def _rule(game: Game, uses: Sequence[tuple[Rules, Face]]) -> str:
    """With what it does instead at the player counts that have their own rules."""
    usual, counts = _sentence(*uses[0]), defaultdict(list)
    for rules, face in uses[1:]:
        if str(rules.players) in game.file.with_players and (own := _sentence(rules, face)) != usual:
            counts[own].append(rules.players)
    exceptions = (
        say("print-with-players", players=player_counts(sorted(found)), rule=own) for own, found in counts.items()
    )
    return "\n".join([usual, *exceptions])


def _picture(game: Game, players: int, card: str, permit: Permit, *, is_needed: bool) -> tuple[Path | None, str]:
    path = game.file_named(("cards", card, "picture"), players)
    try:
        return path, picture_at(permit(path)) if path else ""
    except InputError as error:
        if not is_needed:
            return path, str(path)  # equal to no picture that can be read, so the card is printed again
        raise blame(KeyFault(f"cards.{card}.picture", error.message), list(game.files), game.files[-1].source) from None


def box_of(game: Game, players: int | None, permit: Permit = Path, *, is_past: bool = False) -> Box:
    """An edition that `is_past` has been printed already, and its pictures may be gone."""
    tables = {rules.players: rules for rules in tables_for(game, players)}
    uses: dict[FaceKey, list[tuple[Rules, Face]]] = defaultdict(list)
    for rules in tables.values():
        for face in rules.deck:
            uses[face.key].append((rules, face))
    stacks, pictures = [], {}
    for key, copies in box_for(tables.values()).items():
        rules, face = uses[key][0]
        if face.card not in pictures:
            pictures[face.card] = _picture(game, rules.players, face.card, permit, is_needed=not is_past)
        path, picture = pictures[face.card]
        names = words(face_names(rules.file, face)), words(rules.names(face.card))
        stacks.append(Stack(face, *names, front_of(rules, face, _rule(game, uses[key]), picture), path, copies))
    return Box(game, tables, stacks)
