"""The command that makes a folder's results again, for a folder that cannot be drawn, such as one of release 0.1.0.

The command comes from files that anyone may have written. It is only ever shown, with each of its words quoted anew.
"""

import html
import json
import re
import shlex
from contextlib import suppress
from pathlib import Path
from typing import Any

from fairdeck.analysis import registry
from fairdeck.reports import bidi, language
from fairdeck.reports.files import file_lists, receipts, record
from fairdeck.reports.files.folder import Folder
from fairdeck.sim.errors import InputError
from fairdeck.sim.files import unused
from fairdeck.sim.messages import Message
from fairdeck.sim.rules import sources
from fairdeck.sim.rules.layers import format_value
from fairdeck.sim.shell import command_line
from fairdeck.sim.text import printable

_LONGEST_COMMAND = 50_000
_FAULTS = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


def _text(path: Path) -> str:
    with suppress(InputError):
        return bidi.plain(record.read_file(path).decode(errors="replace"))
    return ""


def _table(path: Path) -> dict[str, Any]:
    with suppress(*_FAULTS):
        return dict(json.loads(_text(path)))
    return {}


def is_first_release(folder: Path) -> bool:
    """That release wrote neither a record nor estimates."""
    summary = _table(folder / "results.json")
    with suppress(*_FAULTS):
        version = (summary["studies"][0] if summary["command"] == "batch" else summary)["version"]
        return bool(version == "0.1.0")
    return False


def _repeat_words(folder: Path, study: object, saved: dict[str, Any]) -> list[str]:
    """The record's command; or else the page's, which is the last of this study's commands on it."""
    lines = [html.unescape(re.sub("<[^<>]*>", "", found)) for found in _blocks(_text(folder / "index.html"))]
    lines += re.findall(r"^    (fairdeck .*)", _text(folder / "index.md"), re.MULTILINE)
    with suppress(*_FAULTS):
        lines.append(saved["making"]["command"])
    for line in reversed(lines):
        with suppress(*_FAULTS):
            words = shlex.split(line) if len(line) <= _LONGEST_COMMAND else []
            if words[:2] == ["fairdeck", study] and words[2:]:
                return words
    return []


def _blocks(page: str) -> list[str]:
    return [rest.partition(">")[2].partition("</pre>")[0] for rest in page.split("<pre")[1:]]


def _summary_words(summary: dict[str, Any]) -> list[str]:
    """For a page with no command. The summary has the game's name and not its path, and few of the options."""
    with suppress(*_FAULTS):
        options = [("--variant", name) for name in summary["variants"]]
        options += [("--set", f"{key}={format_value(value)}") for key, value in summary["set"].items()]
        options += [("--bots", ",".join(summary["bots"])), ("--seed", summary["seed"])]
        game = summary["game"] if summary["game"] in sources.shipped() else f"{summary['game']}.toml"
        return ["fairdeck", summary["command"], game, *(str(word) for option in options for word in option)]
    return []


def _batch_file(folder: Path, saved: dict[str, Any]) -> str:
    title = re.match(r"# Studies: (.+)", _text(folder / "index.md"))  # as release 0.1.0 wrote it
    name = str(saved.get("name") or (html.unescape(title[1]).replace("\\", "") if title else "FILE"))[:200]
    return name if name in sources.shipped("studies") else f"{name}.toml"


def _place_for_results(folder: Path) -> Path:
    """The folder itself, whose stored games save time, unless a command would refuse to replace its files."""
    written = (*file_lists.EVERY_RESULT, file_lists.ROWS_FILE, "results.csv")
    paths = [Path(name) for name in receipts.files_under(folder) if receipts.PRIVATE not in name]
    names = [path.as_posix() for path in paths if path.name in written or path.parent.name == "charts"]
    try:
        Folder(folder, names, ()).check()
    except InputError:
        return beside(folder, "new")
    return folder


def beside(folder: Path, ending: str) -> Path:
    named = folder.resolve() if folder.name in ("", "..") else folder
    return unused(named.parent / f"{named.name}-{ending}")


def to_paste(words: list[str], out: Path) -> str:
    whole = [*words, "--out", str(out), "--lang", language.current().code]
    return command_line(printable(word).replace("\n", " ") for word in whole)


def advice(folder: Path, out: Path | None) -> Message:
    """`out` is where the user asked for the pages, if not in the folder."""
    summary, saved = _table(folder / "results.json"), _table(folder / record.RECORD)
    known = [*registry.names(), "batch"]
    study = next((name for name in (summary.get("command"), saved.get("study")) if name in known), None)
    if study == "batch":
        kind, words = "batch", ["fairdeck", "batch", _batch_file(folder, saved)]
    elif study and (words := _repeat_words(folder, study, saved)):
        kind = "exact"
    elif study == summary.get("command") and study and (words := _summary_words(summary)):
        kind = "near"
    else:
        return Message("redraw-refresh-unknown")
    command = to_paste(words, out or _place_for_results(folder))
    return Message("redraw-then-command", advice=Message(f"redraw-refresh-{kind}"), command=command)
