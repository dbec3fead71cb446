"""A text as a game, with every file that it leads to held to the studio's folder."""

import os
import threading
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from fairdeck.analysis.loading import load
from fairdeck.analysis.metrics.thresholds import JudgedFile
from fairdeck.analysis.playing.playtests.real_games import logs_of, real_games
from fairdeck.sim.decoding import likely_texts
from fairdeck.sim.errors import InputError, suggest
from fairdeck.sim.limits import MAX_TOML_BYTES
from fairdeck.sim.loaded.game import LOG, Game
from fairdeck.sim.messages import Message, at, sentences
from fairdeck.sim.reading import parse_toml, read_bytes, read_toml, toml_text, visible
from fairdeck.sim.rules.layers import Document, value_at
from fairdeck.sim.rules.sources import read_chain, shipped
from fairdeck.studio.home import found_inside, game_files, inside

_Stamps = tuple[tuple[int, int], ...]
_reading = threading.RLock()  # pydantic builds a model at its first use, and two threads must not both


def file_text(data: bytes, path: Path) -> str:
    """With the direction marks of its comments, which the commands have no use for."""
    with suppress(InputError):
        parse_toml(toml_text(data, path), path)
        return likely_texts(data, path)[0].removeprefix("\ufeff")
    with suppress(UnicodeError):  # a slip in it can be mended in the text view, if its letters are sure
        return data.decode("utf-8-sig").replace("\r\n", "\n")
    return toml_text(data, path)


def read_text(path: Path) -> str:
    return file_text(read_bytes(inside(path), MAX_TOML_BYTES), path)


def check_size(text: str, path: Path) -> None:
    if len(text.encode()) + text.count("\n") > MAX_TOML_BYTES - 3:  # with room for CRLF and a byte order mark
        raise InputError(at(path, Message("reading-too-large", kilobytes=MAX_TOML_BYTES // 1024)))


def _stamp(path: Path) -> tuple[int, int]:
    with suppress(OSError, ValueError):
        return (found := path.stat()).st_mtime_ns, found.st_size
    return 0, 0


def stamps(game: Game) -> _Stamps:
    """They change when a file that it extends does, or its log."""
    paths = [layer.path for layer in game.files[:-1] if layer.path]
    paths += [
        game.leads_to(LOG, log) for one in game.files if isinstance(log := value_at(one.document, LOG), str) and log
    ]
    return tuple(map(_stamp, paths))


def _check_base(name: str, folder: Path) -> None:
    """Before `read_chain` looks for it, and for what was meant in its place, which it would do anywhere."""
    if not os.path.exists(found_inside(Path(name) if name.startswith("~") else folder / name).expanduser()):  # noqa: PTH110
        choices = [*shipped(), *(path.name for path, _ in game_files(folder))]
        raise InputError(sentences(Message("game-no-file", name=name[:200]), suggest(name, choices)))


@lru_cache(maxsize=16)
def _read(path: Path, text: str, folder: Path) -> tuple[Game, _Stamps]:
    def read(file: Path) -> Document:
        if file is path:
            document = parse_toml(visible(text), path)
        else:
            document = read_toml(file if file in shipped().values() else inside(file))
        if isinstance(base := document.get("extends"), str) and base.casefold() not in shipped():
            try:
                _check_base(base, file.parent)
            except InputError as error:
                raise InputError(at(f"{file}: extends", error.message)) from None
        return document

    game = Game(path.stem, str(path), tuple(read_chain(path, JudgedFile, read)), schema=JudgedFile)
    return game, stamps(game)


def filed(path: Path, text: str) -> Game:
    """Its keys are spelled right, but their values are not yet checked."""
    with _reading:
        game, then = _read(path, text, Path.cwd())
        if then != stamps(game):
            _read.cache_clear()
        return _read(path, text, Path.cwd())[0]


def opened(path: Path) -> Game:
    return filed(path, read_text(path))


def _check_logs(game: Game) -> None:
    """Studies would follow a log, and the editions that it names, anywhere. Its other faults are theirs to tell."""
    refused: list[InputError] = []

    def open_game(path: Path) -> Game:
        try:
            return opened(path)
        except InputError as error:
            refused.append(error)
            raise

    for playtest, rule in logs_of(game).items():
        assert playtest.log
        found_inside(playtest.log)
        try:
            real_games(playtest, rule, open_game)
        except InputError:
            if refused:
                raise


@lru_cache(maxsize=16)
def _checked(game: Game, variants: tuple[str, ...]) -> Game:
    loaded = load(game, variants)
    _check_logs(loaded)
    return loaded


def checked(path: Path, text: str, variants: tuple[str, ...] = ()) -> Game:
    """A variant that the text no longer has is left out."""
    with _reading:
        game = filed(path, text)
        return _checked(game, tuple(name for name in variants if name in game.document().get("variants", {})))
