"""A study's options, declared once. The command line, batch files and the Python functions are made from these."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal

# "pairs" are KEY=VALUE on a command line and a table in a batch file. "settings" are pairs whose values are TOML.
Kind = Literal["value", "number", "flag", "path", "list", "names", "pairs", "settings"]


@dataclass(frozen=True)
class Option:
    help: str
    metavar: str = ""
    kind: Kind = "value"
    flag: str = ""  # if it is not the name, with hyphens
    key: str = ""  # in a batch file, if it is not the name
    example: str = ""  # of a pair


def option(help: str, metavar: str = "", kind: Kind = "value", **spelling: str) -> Any:
    return field(default=False if kind == "flag" else None, metadata={Option: Option(help, metavar, kind, **spelling)})


def declared(model: type["RuleOptions"]) -> dict[str, Option]:
    return {one.name: one.metadata[Option] for one in fields(model)}


@dataclass(frozen=True, kw_only=True)
class RuleOptions:
    """What is laid over a game file."""

    variants: Iterable[str] | None = option("Play this variant. Repeatable.", "NAME", "list", flag="--variant")
    settings: Mapping[str, Any] | None = option(
        "Change one setting, after the variants. Repeatable.",
        "KEY=VALUE",
        "settings",
        flag="--set",
        key="set",
        example="hand_size=6",
    )
    deck: str | Path | None = option("Take the deck from a CSV, TSV or XLSX card list.", "FILE", "path")
    columns: Mapping[str, str] | None = option(
        "Which column of a card list holds the card, the count or an attribute. Repeatable.",
        "WHAT=HEADING",
        "pairs",
        flag="--column",
        example="count=Amount",
    )


@dataclass(frozen=True, kw_only=True)
class Options(RuleOptions):
    """What every study takes. A study's own model adds to these, and the study checks the values of its own."""

    players: Any = option("The number of players. Default: the game's own.", "N")
    games: int | str | None = option("Games to play for each set-up, such as 50k or 1M.", "N")
    precision: float | str | None = option("Play until win rates are known this closely, such as 0.5%.", "SHARE")
    seed: int | str | None = option("The same seed gives the same games. Default: 1.", "N")
    bots: Any = option("random, child, casual (default), skilled or expert; or one for each seat.", "A[,B...]", "names")
    bots_file: str | Path | None = option("A file of named players.", "FILE", "path")
    playtests: str | Path | None = option("Take the pace from a CSV or XLSX log of real games.", "FILE", "path")


@dataclass(frozen=True, kw_only=True)
class SeveralCounts(Options):
    players: Any = option("A player count, a list or a range.", "N,N|N..N")


@dataclass(frozen=True, kw_only=True)
class WithDetail(Options):
    detail: bool = option("Also measure how the game feels. Slower.", kind="flag")


@dataclass(frozen=True, kw_only=True)
class Keeping(Options):
    keep: Iterable[str] | str | None = option(
        "Leave this as it is: a key, a pattern such as deck.*, or bounds such as hand_size=6..8. Repeatable.",
        "KEY",
        "list",
    )


@dataclass(frozen=True, kw_only=True)
class Varying(Options):
    vary: Mapping[str, Any] | None = option(
        "Values to try: 5..9, 0..20:5, 2,4,8 or a TOML array. Repeatable.",
        "KEY=RANGE",
        "pairs",
        example="hand_size=5..9",
    )
