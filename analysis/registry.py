"""The studies, by name: every module in studies/ is one. Only those in use are imported, for a quick start."""

import ast
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.options import Options

if TYPE_CHECKING:
    from fairdeck.analysis.playing.lab import Plan
    from fairdeck.analysis.playing.request import Request

_FOLDER = Path(__file__).parent / "studies"


@dataclass(frozen=True)
class Study:
    """What a module of studies/ calls STUDY. The module's docstring is the command's help."""

    options: type[Options]
    plan: Callable[["Request", Any], "Plan[Any]"]  # checks all that can be checked without playing
    facts: Any  # the type of its result's facts, by which they are saved and read
    writes_by_default: bool = True  # else only with --out
    names_idle_keys: bool = False  # itself, so they need no notice
    reads_card_lists: bool = False  # besides --deck
    reads_logs: bool = False  # itself. The log's path may then follow the game, with no flag.


def names() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("[a-z]*.py"))


def help_for(name: str) -> str:
    return ast.get_docstring(ast.parse((_FOLDER / f"{name}.py").read_bytes())) or ""


def study(name: str) -> Study:
    found: Study = import_module(f"fairdeck.analysis.studies.{name}").STUDY
    return found
