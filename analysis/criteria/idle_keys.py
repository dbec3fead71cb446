"""Keys that do nothing with any variant or player count. Every command names them, so finding them must be quick."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache

from fairdeck.analysis.criteria.key_uses import Subject, Use, uses
from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_PLAYERS
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Message, Text, at
from fairdeck.sim.progress import Progress
from fairdeck.sim.rules.layers import Document, KeyPath, flatten, nest, value_at
from fairdeck.sim.rules.values import validated


def name_idle_keys(game: Game, progress: Progress, told: set[str] | None = None) -> None:
    """A notice for each that is not yet in `told`, which gains it."""
    told = set() if told is None else told
    for text in map(str, idle_keys(game).values()):
        if text not in told:
            told.add(text)
            progress.notice(text)


def name_newly_idle_keys(changed: Game, base: Game, progress: Progress) -> None:
    """Those of the base have been named already."""
    name_idle_keys(changed, progress, set(map(str, idle_keys(base).values())))


def name_idle_columns(game: Game, progress: Progress) -> None:
    if game.columns and not game.deck:
        progress.notice(Message("idle-column"))


def name_idle_numbers(game: Game, varied: Iterable[str], progress: Progress) -> None:
    """For keys that a command will vary. Whether a named number has a use does not depend on its value."""
    numbers = {key: game.file.rules[key.removeprefix("rules.")] for key in varied if key.startswith("rules.")}
    if numbers:
        name_newly_idle_keys(game.changed(settings=numbers), game, progress)


def idle_keys(game: Game) -> dict[Subject, Text]:
    """A sentence for each, by its subject.

    A key that had a use in the file that wrote it is left out. A file cannot remove a key of the game it extends.
    """

    @cache
    def used_as_filed(files: int) -> set[Subject]:
        return used(every_use(game.as_filed(files)))

    found, named = every_use(game), {}
    settled = used(found)
    for use in found:
        if use.idle and use.subject not in settled and (writer := next(_writers(game, use.key), None)):
            settled.add(use.subject)
            number, source, prefix = writer
            if not any(use.subject in used_as_filed(files) for files in range(number, len(game.files) + 1)):
                named[use.subject] = at(source, use.sentence(prefix))
    return named | dict(_caught_in_readings(game))


def _caught_in_readings(game: Game) -> Iterator[tuple[Subject, Text]]:
    """A line added at the end of a file joins its last section. No rulebook has a pace or limits to read two ways."""
    for name in [name for name, variant in game.file.variants.items() if variant.reading]:
        for path, _ in flatten(game.variant_patch(name)):
            key = ("variants", name, *path)
            if path[0] in ("pace", "thresholds") and (writer := next(_writers(game, key), None)):
                yield (key, ""), at(writer[1], Message("idle-in-reading", key=".".join(path), name=name))


def used(found: list[Use]) -> set[Subject]:
    return {use.subject for use in found if use.has_use}


def every_use(game: Game) -> list[Use]:
    """As the game is played, and with each variant turned the other way, at every player count."""
    found: list[Use] = []
    counts = [count for count in range(1, MAX_PLAYERS + 1) if str(count) in game.document()["with_players"]]
    for variants in _variant_choices(game):
        other = replace(game, variants=variants)
        for count in [None, *counts]:
            with suppress(InputError):  # whoever plays it is told
                found += uses(validated(game.schema, other.document(count)))
    return found


def _variant_choices(game: Game) -> Iterator[tuple[str, ...]]:
    yield game.variants
    for name in game.document().get("variants", {}):
        others = tuple(other for other in game.variants if other != name)
        yield others if name in game.variants else (*others, name)


def _writers(game: Game, key: KeyPath) -> Iterator[tuple[int, Text, KeyPath]]:
    """Each place that writes the key, the latest first: its layer's number, its file and its section."""
    settings = {tuple(name.split(".")): value for name, value in game.settings.items()}
    if any(value_at(nest({path: value}), key) is not None for path, value in settings.items()):
        yield len(game.files) + 1, "", ()
    for number, layer in reversed(list(enumerate(game.files, 1))):
        for prefix in _sections(layer.document):
            if value_at(layer.document, (*prefix, *key)) is not None:
                yield number, layer.source, prefix


def _sections(document: Document) -> list[KeyPath]:
    return [(), *((section, name) for section in ("variants", "with_players") for name in document.get(section, {}))]
