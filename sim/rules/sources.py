"""Finding game files, and following `extends` from one to the next."""

from collections.abc import Iterable
from pathlib import Path

from pydantic import ValidationError

from fairdeck import configs
from fairdeck.sim.errors import InputError, KeyFault, suggest, unknown
from fairdeck.sim.reading import on_disk, read_toml, visible
from fairdeck.sim.rules.layers import Document, Layer, flatten, merge, nest, value_at
from fairdeck.sim.rules.schema import RULE_KEYS, End, GameFile, Opening, Turn, Variant
from fairdeck.sim.rules.values import BELONGS_AT_TOP, faults

_LONGEST_CHAIN = 10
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
    choices = [*known, *(file.name for file in sorted(folder.glob("*.toml")))]
    raise InputError(
        f"There is no file '{str(name)[:200]}', and nothing shipped by that name. {suggest(str(name), choices)}"
    )


def read_chain(path: Path) -> list[Layer]:
    """The file and all that it extends, the base first."""
    layers: list[Layer] = []
    seen: list[Path] = []
    while True:
        source = path.name if path in shipped().values() else str(path)
        document = read_toml(path)
        check_spelling(source, document)
        layers.insert(0, Layer(source, document, path))
        seen.append(path.resolve())
        if "extends" not in document:
            return layers
        try:
            path = locate(document["extends"], path.parent)
        except InputError as error:
            raise InputError(f"{source}: extends: {error}") from None
        if path.resolve() in seen:
            raise InputError(f"{source}: extends: The file ends up extending itself. Extend another game.")
        if len(layers) == _LONGEST_CHAIN:
            raise InputError(f"{source}: extends: At most {_LONGEST_CHAIN} files can form a chain. Merge some.")


def combine(layers: list[Layer]) -> Document:
    document: Document = {}
    for layer in layers:
        # What a file sets holds at every player count, whatever its base kept for one of them.
        kept = {
            count: nest({path: value for path, value in flatten(patch) if value_at(layer.document, path) is None})
            for count, patch in document.get("with_players", {}).items()
        }
        if "extends" in layer.document and value_at(layer.document, ("pace", "playtest_minutes")):
            document = {**document, "pace": {}}  # another playtest has its own turns and players
        document = merge({**document, "with_players": kept}, layer.document)
    document.pop("extends", None)
    return document


def variant_patch(variant: Document) -> Document:
    return {key: value for key, value in variant.items() if key not in Variant.model_fields}


def check_spelling(source: str, document: Document) -> None:
    """Check one file alone, with the patches that it holds, so that no misspelt key waits for its variant."""
    patches = {"": document}
    for section in ("variants", "with_players"):
        tables = document.get(section, {})
        if not isinstance(tables, dict):
            raise InputError(f"{source}: {section}: Give each its own section, such as [{section}.NAME].")
        for name, patch in tables.items():
            if patch is False:
                continue
            if not isinstance(patch, dict) or patch.keys() & set(FILE_ONLY_KEYS):
                raise InputError(
                    f"{source}: {section}.{name}: Give a table of changes, without {', '.join(FILE_ONLY_KEYS)}."
                )
            patches[f"{section}.{name}."] = variant_patch(patch)
    for prefix, patch in patches.items():
        try:
            GameFile.model_validate(patch)
        except ValidationError as error:
            for fault in faults(GameFile, error, only_spelling=True):
                raise InputError(f"{source}: {prefix}{fault}") from None


def check_assumptions(file: GameFile) -> None:
    """A misspelt key would never change, and its assumption would stay for ever."""
    known: dict[str, Iterable[str]] = {
        "cards": file.cards,
        "deck": file.cards,
        "turn": Turn.model_fields,
        "end": End.model_fields,
        "opening": Opening.model_fields,
    }
    for name, assumption in file.assumptions.items():
        for key in assumption.rests_on or []:
            section, *inner = key.split(".")
            if section not in RULE_KEYS:
                raise KeyFault(f"assumptions.{name}.rests_on", unknown("section of the rules", section, RULE_KEYS))
            if inner and section in known and inner[0] not in (*known[section], "*"):
                raise KeyFault(
                    f"assumptions.{name}.rests_on", unknown(f"key under {section}", inner[0], known[section])
                )


def check_placement(document: Document) -> None:
    """A key typed at the end of a file lands in its last section, where it would pass for a card or a number."""
    for key in GameFile.model_fields:
        if value_at(document, ("deck", key)) is not None and value_at(document, ("cards", key)) is None:
            raise KeyFault(f"deck.{key}", BELONGS_AT_TOP)
    for key in ("hand_size", "max_turns"):
        for section in ("rules", "attributes", "assumptions", "labels"):
            if value_at(document, (section, key)) is not None:
                raise KeyFault(f"{section}.{key}", BELONGS_AT_TOP)
