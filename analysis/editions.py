"""The editions that `--vs` names, and the set-up of each at a player count."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from fairdeck.analysis.alterations import Alteration, alterations
from fairdeck.analysis.criteria.idle_keys import name_newly_idle_keys
from fairdeck.analysis.loading import load, with_deck
from fairdeck.analysis.playing.effects import Change, unless_overridden
from fairdeck.analysis.playing.request import Request, parse_player_count
from fairdeck.sim.bots.roster import Bot, parse_bots
from fairdeck.sim.errors import InputError, suggest
from fairdeck.sim.loaded.game import LOG, LOG_SETTING, Game
from fairdeck.sim.messages import Message, Text, sentences
from fairdeck.sim.reading import visible
from fairdeck.sim.rules import sources
from fairdeck.sim.rules.layers import AGE_RULE, parse_value, split_assignment
from fairdeck.sim.text import printable

_SHEETS = (".csv", ".tsv", ".xlsx", ".txt")


@dataclass(frozen=True)
class Edition:
    name: str
    argument: str | Path  # how a command names it, from any folder
    game: Game
    variant: str = ""
    players: int | None = None  # if it is another player count
    bots: tuple[Bot, ...] = ()
    stands_alone: bool = False  # another game file, with none of the base's changes

    @property
    def label(self) -> Text:
        return self.game.names if self.stands_alone and self.game.file.label else ""

    def _as_played(self, request: Request, players: int) -> Game:
        return _paced(self.game, request.game, players) if self.stands_alone else self.game

    def alterations(self, request: Request) -> list[Alteration]:
        players = request.main_players
        if self.players not in (None, players):
            return [Alteration("players", str(players), str(self.players))]
        return alterations(request.game, self._as_played(request, players), players)

    def change(self, request: Request, players: int) -> Change:
        game = self._as_played(request, players)
        change = Change(self.name, request.setup(players if self.players is None else self.players, game, self.bots))
        if not self.variant:
            return change
        return unless_overridden(request, self.variant, replace(change, about=game.file.variants[self.variant].text))


def read_editions(request: Request, named: Iterable[str | Path | Game | Edition]) -> list[Edition]:
    """No two have one name, since figures and headings go by it."""
    editions: dict[str, Edition] = {}
    for one in named:
        one = _other_game(request, repr(one), repr(one), one) if isinstance(one, Game) else one
        edition = one if isinstance(one, Edition) else _read(request, str(one))
        plain = printable(edition.name)  # a file's name may hold bytes that no table can
        names = (f"{plain} ({copy})" if copy > 1 else plain for copy in count(1))
        name = next(name for name in names if name not in editions)
        editions[name] = replace(edition, name=name)
    return list(editions.values())


def _read(request: Request, text: str) -> Edition:
    game, folder = request.game, request.folder
    if visible(text) in game.file.variants:
        return Edition(text, text, game.changed([text]), visible(text))
    if "=" in text and not text.lower().endswith((".toml", *_SHEETS)):
        return _setting(request, text)
    try:
        path = sources.locate(text, folder)
    except InputError:
        games = sources.at_hand(folder)
        hint = suggest(text, [*game.file.variants, *sorted(games, key=lambda name: name in sources.shipped())], games)
        raise InputError(sentences(Message("compare-unknown", change=text), hint)) from None
    if path.suffix.lower() in _SHEETS:
        return Edition(text, path, with_deck(game, path, request.progress))
    other = load(path)
    return _other_game(request, text, Path(other.argument), other)


def _setting(request: Request, text: str) -> Edition:
    game, (key, value) = request.game, split_assignment(text, "--vs", "hand_size=6")
    if key == "players":
        if len(request.counts) > 1:
            raise InputError(Message("compare-counts-twice", change=text))
        return Edition(text, text, game, players=parse_player_count(value, game))
    if key == "bots":
        return Edition(text, text, game, bots=parse_bots(value, request.roster))
    changed = game.changed(settings={key: parse_value(value)})
    name_newly_idle_keys(changed, game, request.progress)
    return Edition(text, text, changed)


def _other_game(request: Request, name: str, argument: str | Path, other: Game) -> Edition:
    game = request.game
    name_newly_idle_keys(other, game, request.progress)
    if game.variants or game.settings or game.deck:
        request.progress.notice(Message("compare-as-it-stands", name=name))
    return Edition(name, argument, other, stands_alone=True)


def _paced(other: Game, base: Game, players: int) -> Game:
    """Else the same turns would seem to take different times. A copy of a file holds a copy of its playtest."""
    pace = other.file_for(players).pace
    logs = {(log := game.file_named(LOG, players)) and log.resolve() for game in (base, other)}
    is_copied = pace == base.file_for(players).pace and not pace.playtest_turns and len(logs) == 1
    has_none = pace.model_fields_set <= set(AGE_RULE)
    return other.with_pace_of(base, players) if is_copied or has_none or LOG_SETTING in base.settings else other
