"""Reading text and TOML as people save them."""

import codecs
import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

from fairdeck.sim.errors import InputError
from fairdeck.sim.limits import MAX_TOML_BYTES

_LONGEST_LINE = 4000
_DEEPEST_TABLE = 16


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: This is not a file. Give the path of a file.")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, UnicodeError) as error:
        raise InputError(f"{path}: Cannot be read ({getattr(error, 'strerror', error)}). Check the path.") from None
    if len(data) > limit:
        raise InputError(f"{path}: The file is larger than the limit of {limit // 1024:,} KB. Is it the right file?")
    return data


def decode(data: bytes, path: Path) -> str:
    """Text with plain newlines, from UTF-8, UTF-16, UTF-32 or Windows-1255."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif data.count(0) > len(data) // 4:  # UTF-16 with no mark: the zeros sit in every other byte
        encodings = ["utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"]
    else:
        encodings = ["utf-8", "cp1255"]
    for encoding in encodings:
        with suppress(UnicodeError):
            text = data.decode(encoding).lstrip("\ufeff").rstrip("\x1a")
            if "\0" not in text:
                return re.sub(r"\r+\n|\r", "\n", text)
    raise InputError(f"{path}: This is not text in an encoding that fairdeck knows. Save it as plain text in UTF-8.")


def read_toml(path: Path) -> dict[str, Any]:
    text = decode(read_bytes(path, MAX_TOML_BYTES), path)
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            raise InputError(f"{path}: Line {number} is longer than {_LONGEST_LINE:,} characters. Split it.")
    try:
        document = tomllib.loads(text)
        too_deep = _depth(document) > _DEEPEST_TABLE
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path}: {_explain(str(error), lines)}") from None
    except RecursionError:
        too_deep = True
    if too_deep:
        raise InputError(f"{path}: Tables or lists are nested more than {_DEEPEST_TABLE} deep. Flatten them.")
    return document


def _depth(value: object) -> int:
    inner = list(value.values()) if isinstance(value, dict) else value
    return 1 + max(map(_depth, inner), default=0) if isinstance(inner, list) else 0


def _explain(error: str, lines: list[str]) -> str:
    found = re.search(r"line (\d+)", error)
    number = int(found[1]) if found else len("\n".join(lines).rstrip().split("\n"))
    line = lines[number - 1]
    if re.search("[“”‘’]", line):
        fix = 'Replace the curly quotes with straight ones (").'
    elif re.search("[\u00a0\u200b-\u200f\u202a-\u202e\ufeff]", line):
        fix = "The line holds an invisible character or a non-breaking space. Type it again."
    elif line.rstrip().endswith(("{", ",")) and line.count("{") > line.count("}"):
        fix = "What is in { curly brackets } must stay on one line."
    elif "twice" in error or "overwrite" in error:
        fix = "This key or [section] is given twice. Keep one."
    else:
        fix = 'Write key = value, with words in "quotes", true and false in small letters, and every bracket closed.'
    return f"Line {number} is not valid TOML: {error}.\n    {line.strip()[:200]}\n{fix}"
