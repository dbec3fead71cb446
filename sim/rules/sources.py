"""Finding game files, and following `extends` from one to the next."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from fairdeck import configs
from fairdeck.sim.errors import InputError, KeyFault, Labels, suggest, unknown
from fairdeck.sim.messages import Message, at, sentences
from fairdeck.sim.reading import on_disk, read_toml, visible
from fairdeck.sim.rules.card_schema import Card
from fairdeck.sim.rules.layers import PACES, Document, Layer, flatten, merge, nest, overlap, value_at
from fairdeck.sim.rules.schema import RULE_KEYS, SECTIONS, GameFile, Variant
from fairdeck.sim.rules.values import BELONGS_AT_TOP, as_list, faults

LONGEST_CHAIN = 10
FILE_ONLY_KEYS = ("format", "extends", "variants", "with_players")


def shipped_folder() -> Path:
    return Path(configs.__file__).parent


def shipped(kind: str = "games") -> dict[str, Path]:
    return {path.stem: path for path in sorted((shipped_folder() / kind).glob("*.toml"))}


def locate(name: str | Path, folder: Path = Path(), kind: str = "games") -> Path:
    """A shipped name wins over a file of the same name, so that commands mean the same in every folder."""
    known = shipped(kind)
    if isinstance(name, str) and visible(name).casefold() in known:
        return known[visible(name).casefold()]
    try:
        path = on_disk(folder / Path(name).expanduser())
        if path.exists():
            return path
    except (OSError, RuntimeError):
        pass
    choices = at_hand(folder, kind)
    raise InputError(sentences(Message("game-no-file", name=str(name)[:200]), suggest(str(name), choices, choices)))


def at_hand(folder: Path, kind: str = "games") -> Labels:
    """What a command could name, shipped or in the folder, with the labels of each."""
    paths = shipped(kind) | {path.name: path for path in sorted(folder.glob("*.toml"))}
    labels: dict[str, list[str]] = {name: [] for name in paths}
    for name, path in paths.items():
        with suppress(InputError):
            labels[name] = list(map(str, as_list(read_toml(path).get("label", []))))
    return labels


def read_chain(path: Path, schema: type[GameFile], read: Callable[[Path], Document] = read_toml) -> list[Layer]:
    """The file and all that it extends, the base first."""
    layers: list[Layer] = []
    seen: list[Path] = []
    while True:
        source = path.name if path in shipped().values() else str(path)
        document = read(path)
        check_spelling(source, document, schema)
        layers.insert(0, Layer(source, document, path))
        seen.append(path.resolve())
        if "extends" not in document:
            return layers
        try:
            path = locate(document["extends"], path.parent)
        except InputError as error:
            raise InputError(at(f"{source}: extends", error.message)) from None
        if path.resolve() in seen:
            raise InputError(at(f"{source}: extends", Message("game-extends-itself")))
        if len(layers) == LONGEST_CHAIN:
            raise InputError(at(f"{source}: extends", Message("game-long-chain", most=LONGEST_CHAIN)))


def combine(layers: list[Layer]) -> Document:
    document: Document = {}
    for layer in layers:
        own = layer.document.get("with_players", {})
        # What a file sets holds at every player count, whatever its base kept for one of them.
        by_count = {count: _without(patch, layer.document) for count, patch in document.get("with_players", {}).items()}
        for count, patch in own.items():
            kept = _without(by_count.pop(count, {}), patch or {})
            by_count |= {} if patch is False else {count: nest(dict(flatten(kept)) | dict(flatten(patch)))}
        document = merge(document, layer.document) | {"with_players": by_count}
    document.pop("extends", None)
    return document


def _without(patch: Document, later: Document) -> Document:
    """The keys of `patch` that `later` does not set again."""
    written = [path for path, value in flatten(later) if value != {}]
    written += [("pace",)] if any(path[:1] == ("pace",) and path[-1] in PACES for path in written) else []
    return nest({path: value for path, value in flatten(patch) if not any(overlap(path, other) for other in written)})


def variant_patch(variant: Document) -> Document:
    return {key: value for key, value in variant.items() if key not in Variant.model_fields}


def check_spelling(source: str, document: Document, schema: type[GameFile]) -> None:
    """Check one file alone, with the patches that it holds, so that no misspelt key waits for its variant."""
    patches = {"": document}
    for section in ("variants", "with_players"):
        tables = document.get(section, {})
        if not isinstance(tables, dict):
            raise InputError(at(f"{source}: {section}", Message("game-own-section", heading=f"[{section}.NAME]")))
        for name, patch in tables.items():
            if patch is False:
                continue
            if not isinstance(patch, dict) or patch.keys() & set(FILE_ONLY_KEYS):
                raise InputError(
                    at(f"{source}: {section}.{name}", Message("game-not-changes", keys=", ".join(FILE_ONLY_KEYS)))
                )
            patches[f"{section}.{name}."] = variant_patch(patch)
    for prefix, patch in patches.items():
        try:
            schema.model_validate(patch)
        except ValidationError as error:
            for fault in faults(schema, error, only_spelling=True):
                raise InputError(at(source, at(prefix + fault.key, fault.problem))) from None


def check_assumptions(file: GameFile) -> None:
    """A misspelt key would never change, and its assumption would stay for ever."""
    patches = [*(variant.model_extra or {} for variant in file.variants.values()), *file.with_players.values()]

    def names(section: str) -> list[str]:
        tables = [getattr(file, section), *(patch.get(section) for patch in patches)]
        return [name for table in tables if isinstance(table, dict) for name in table]

    known: dict[str, list[Iterable[str]]] = {
        **{section: [names(section)] for section in ("deck", "rules", "attributes")},
        "cards": [names("cards"), Card.model_fields],
        **{name: [model.model_fields] for name, model in SECTIONS.items()},
    }
    for table in ("assumptions", "variants"):
        for name, entry in getattr(file, table).items():
            for section, *inner in (key.split(".") for key in entry.rests_on or []):
                for part, choices in zip([section, *inner], [RULE_KEYS, *known.get(section, [])], strict=False):
                    if part not in (*choices, "*"):
                        raise KeyFault(f"{table}.{name}.rests_on", unknown("key", part, choices))


def check_placement(document: Document, schema: type[GameFile]) -> None:
    """A key typed at the end of a file lands in its last section, where it would pass for a card or a number."""
    for key in schema.model_fields:
        if value_at(document, ("deck", key)) is not None and value_at(document, ("cards", key)) is None:
            raise KeyFault(f"deck.{key}", BELONGS_AT_TOP)
        for section in ("rules", "attributes", "labels"):  # none of them holds a table
            if isinstance(value_at(document, (section, key)), dict):
                raise KeyFault(f"{section}.{key}", BELONGS_AT_TOP)
    for key in ("hand_size", "max_turns"):
        for section in ("rules", "attributes", "assumptions", "labels"):
            if value_at(document, (section, key)) is not None:
                raise KeyFault(f"{section}.{key}", BELONGS_AT_TOP)


def way_to(file: Path, folder: Path) -> str:
    """What a game file in `folder` must write to name it."""
    if file in shipped().values():
        return file.stem
    target = Path(os.path.realpath(file.parent), file.name)
    try:
        way = Path(os.path.relpath(target, os.path.realpath(folder))).as_posix()
    except ValueError:  # no relative path leads to another drive
        return target.as_posix()
    return f"./{way}" if way.casefold() in shipped() else way
