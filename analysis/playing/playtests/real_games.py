"""The games of a log, each with the rules that it was played by and the bots that stand for its players."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from fairdeck.sim.errors import InputError
from fairdeck.sim.loaded.game import Game, Playtest, read_game
from fairdeck.sim.messages import Listed, Message, Text, at
from fairdeck.sim.progress import Progress
from fairdeck.sim.reading import on_disk, read_toml
from fairdeck.sim.rules import schema, sources
from fairdeck.sim.rules.cells import plain
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.layers import value_at
from fairdeck.sim.rules.logs.reading import in_row, read_log, row_numbers
from fairdeck.sim.rules.logs.rows import LoggedGame
from fairdeck.sim.rules.values import as_list

_MOST_FILES = 500


@dataclass(frozen=True)
class RealGame:
    logged: LoggedGame
    edition: str  # as pages name it
    rules: Rules
    children: tuple[bool, ...]  # by seat; empty if the ages are not known
    bots: tuple[str, ...]  # by seat

    @property
    def child_share(self) -> float | None:
        return sum(self.children) / len(self.children) if self.children else None

    @property
    def gives_pace(self) -> bool:
        """A stopped game only bounds it, unless its turns were counted."""
        return self.logged.finished or bool(self.logged.turns)

    @property
    def winner(self) -> int | None:
        """Where going out ends the game, whoever led a stopped one has not won."""
        return self.logged.winner if self.logged.finished or self.rules.has_last_place else None


@dataclass(frozen=True)
class RealGames:
    place: Text  # of the log
    games: tuple[RealGame, ...]
    notices: tuple[Text, ...]


def _called(folder: Path, name: str) -> Iterator[Path]:
    """The files of an edition that is named as its cards name it."""
    for path in sorted(folder.glob("*.toml"))[:_MOST_FILES]:
        with suppress(InputError):
            document = {} if path.is_symlink() else read_toml(path)
            names = as_list(value_at(document, ("edition", "name")) or document.get("label", []))
            yield from [path] if plain(name) in map(plain, map(str, names)) else []


def edition_called(playtest: Playtest, open_game: Callable[[Path], Game], name: str) -> tuple[str, Game]:
    """By a file's path from the log or from the game, or a variant, or what the edition is called."""
    game, own = playtest.game, playtest.game.files[-1].path
    if not name:
        return playtest.name, game
    folders = list(dict.fromkeys(path.parent for path in (playtest.log, own) if path))
    if plain(name) in sources.shipped():
        return plain(name), read_game(plain(name), game.schema).changed()
    for path in (on_disk(folder / (name + ending)) for folder in folders for ending in (".toml", "")):
        with suppress(OSError):
            if path.is_file():
                return path.name, open_game(path).changed()
    if variant := next((one for one in game.file.variants if plain(one) == plain(name)), None):
        return f"{playtest.name} + {variant}", game.changed([variant])
    if plain(name) in map(plain, [game.file.edition.name] if game.file.edition.name else game.file.label):
        return playtest.name, game
    found = list({path.resolve(): path for folder in folders for path in _called(folder, name)}.values())
    if found[1:]:
        raise InputError(Message("log-several-editions", name=name[:100], files=Listed(path.name for path in found)))
    label, *rest = name.split("·")  # as its cards have it: the game, and then the edition
    if not found and len(rest) == 1 and rest[0].strip() and plain(label.strip()) in map(plain, game.file.label):
        return edition_called(playtest, open_game, rest[0].strip())
    if not found:
        raise InputError(Message("log-no-edition", name=name[:100], game=playtest.name))
    return found[0].name, open_game(found[0]).changed()


def real_games(playtest: Playtest, rule: schema.Pace, open_game: Callable[[Path], Game] | None = None) -> RealGames:
    """`rule` says which bot stands for which age."""
    assert playtest.log
    log, games = read_log(playtest.log), []
    edition = cache(partial(edition_called, playtest, open_game or partial(read_game, schema=playtest.game.schema)))
    rules_for = cache(lambda game, players: game.rules(players))
    for one in log.games:
        with in_row(log.place, one.row):
            name, game = edition(one.edition)
            rules = rules_for(game, one.players)
        children = tuple(age < rule.child_until + 1 for age in one.ages)
        bots = tuple(rule.child_bot if is_child else rule.older_bot for is_child in children or [False] * one.players)
        games.append(RealGame(one, name, rules, children, bots))
    notices, unnamed = log.notices, [one.row for one in log.games if not one.edition]
    if 0 < len(unnamed) < len(games):
        notices += (at(log.place, Message("log-some-unnamed", rows=row_numbers(unnamed), game=playtest.name)),)
    return RealGames(log.place, tuple(games), notices)


def logs_of(game: Game) -> dict[Playtest, schema.Pace]:
    """A player count may have one of its own."""
    counts = [count for count in (0, *map(int, game.file.with_players)) if game.file_for(count).pace.playtests]
    return {playtest: game.file_for(count).pace for count in counts if (playtest := game.playtest(count))}


def check_logs(game: Game, progress: Progress, told: set[str] | None = None) -> None:
    """Before anything is played."""
    told = set() if told is None else told
    for playtest, rule in logs_of(game).items():
        real = real_games(playtest, rule)
        no_pace = at(real.place, Message("log-no-pace"))
        for notice in (*real.notices, *([] if any(one.gives_pace for one in real.games) else [no_pace])):
            if str(notice) not in told:
                told.add(str(notice))
                progress.notice(notice)
