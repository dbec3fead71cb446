"""Why a line is not TOML, and the line mended."""

import itertools
import re
import tomllib
from collections.abc import Callable, Iterator

from fairdeck.sim.messages import Message, Text, sentences

_Mend = Callable[[str], str]
_STRING = r""""(?:[^"\\]|\\.)*"|'[^']*'"""
_KEPT = rf"(?<!\w)(?:{_STRING})|#.*"  # an apostrophe inside a word opens no string
_FILE_KEY = re.compile(r"[^#]*\b(?:extends|game|deck|bots_file|vs)\s*=")
_PATH_WITH_ESCAPE = re.compile(r'"[^"]*(?<!\\)\\[btnfr][^"]*\.(?:toml|csv|tsv|txt|xlsx)"', re.IGNORECASE)
_LONGEST_MENDED = 400
_MOST_TRIES = 20


def _parses(text: str) -> bool:
    try:
        tomllib.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _masked(line: str) -> str:
    """The line with its strings blotted out and its comment cut off, so that patterns see only the syntax."""
    return re.sub(_KEPT, lambda kept: "" if kept[0].startswith("#") else '"' * len(kept[0]), line).rstrip()


def _syntax(pattern: str, new: str | _Mend) -> _Mend:
    """A mend that replaces the pattern's group, wherever it is found outside strings and comments."""

    def mend(line: str) -> str:
        for found in reversed(list(re.finditer(pattern, _masked(line)))):
            start, end = found.span(1)
            line = line[:start] + (new if isinstance(new, str) else new(line[start:end])) + line[end:]
        return line

    return mend


def _quoted(text: str) -> str:
    return f"'{text}'" if "\\" in text or '"' in text else f'"{text}"'


def _quoted_key(key: str) -> str:
    parts = [part.strip() for part in re.findall(rf"\s*(?:{_STRING})\s*|(?:[^.]|\.\.)+", key)]
    return ".".join(part if _parses(f"{part} = 0") else _quoted(part) for part in parts)


def _quoted_value(value: str) -> str:
    return value if _parses(f"a = {value}") or value.lower() in ("true", "false") else _quoted(value)


def _quote_keys(line: str) -> str:
    if re.fullmatch(r"\s*\[+[^\[\]=,]+\]+", _masked(line)):
        return _syntax(r"\[\s*([^\[\]]+?)\s*\]", _quoted_key)(line)
    return _syntax(r"(?:^|[{,])\s*([^\s=,{}\[\]][^=,{}\[\]]*?)\s*=", _quoted_key)(line)


def _quote_values(line: str) -> str:
    if re.match(r"[^=]*=\s*[\[{]|[^=]*,$", _masked(line)):
        item = r"""(?:^|[=\[,])\s*([^\s"=,\[\]{}][^"=,\[\]{}]*?)\s*(?=[,\]}]|$)"""
        return _syntax(item, _quoted_value)(line)
    return _syntax(r"""^[^=]*=\s*([^\s"'=“”‘’״].*)""", _quoted_value)(line)


def _quote_paths(line: str) -> str:
    return re.sub(r'"([^"]*\\[^"]*)"', lambda path: _path(path[1]), line)


def _path(text: str) -> str:
    return '"' + text.replace("\\", "/") + '"' if "'" in text else f"'{text}'"


def _minutes(text: str) -> str:
    minutes, seconds, *_ = map(int, [*re.findall(r"\d+", text), "0"])
    return f"{round(minutes + seconds / 60, 2):g}"


def _close_brackets(line: str) -> str:
    code, closers = _masked(line), ""
    for letter in code:
        closers = {"[": "]" + closers, "{": "}" + closers, "]": closers[1:], "}": closers[1:]}.get(letter, closers)
    return line if code.endswith(("{", "[", ",")) else line[: len(code)] + closers + line[len(code) :]


# Each is named as in toml.ftl. The narrow slips come first, since quoting would make almost anything parse.
_SLIPS: list[tuple[str, _Mend]] = [
    ("curly-quotes", lambda line: re.sub(r"[“”„]|(?<!\w)[‘’״]|[‘’״](?!\w)", '"', line)),
    ("backslash", _quote_paths),
    ("capitals", _syntax(r"(?i)[=\[,]\s*(true|false)\s*(?=[,\]}]|$)", str.lower)),
    ("yes", _syntax(r"(?i)=\s*(yes)\s*(?=[,}]|$)", "true")),
    ("no", _syntax(r"(?i)=\s*(no)\s*(?=[,}]|$)", "false")),
    ("thousands", _syntax(r"=\s*([1-9]\d{0,2}(?:,\d{3})+)\s*(?=[,}]|$)", lambda number: number.replace(",", ""))),
    ("decimal-comma", _syntax(r"=\s*-?\d+(,)\d+\s*(?=[,}]|$)", ".")),
    ("bare-point", _syntax(r"[=\[,]\s*()\.\d", "0")),
    ("minutes", _syntax(r"minutes\s*=\s*(\d+:[0-5]\d|\d+ *min\w*)\s*(?=[,}]|$)", _minutes)),
    ("leading-zero", _syntax(r"[=\[,]\s*(0+)\d", "")),
    ("comment", _syntax(r"(?:^|\s)(//|;)", "#")),
    ("last-comma", _syntax(r"([,;])\s*(?=}|$)", "")),
    ("equals", _syntax(r"""(?:^|[{,])\s*[^\s=:,{]+(\s*(?::=?|==|=>)\s*)""", " = ")),
    ("equals", _syntax(r"""^\s*[\w.-]+(\s+)(?=[\d"\[{][^=]*$)""", " = ")),
    ("comma", _syntax(r"""[\[{].*?["\d}]()(?=\s+["\d{\w])""", ",")),
    ("comma", _syntax(r"""["\d}]()(?=\s+["\d{])""", ",")),
    ("comma", _syntax(r"""^\s*(?:[^=]*=\s*\[)?(?:[^=]*["\d]|{.*})()$""", ",")),
    ("list", _syntax(r"""=\s*(["\d]+(?:\s*,\s*["\d]+)+)$""", "[{}]".format)),
    ("open-bracket", _close_brackets),
    ("inner-quote", lambda line: re.sub(r'^([^=]*=\s*)"([^,]*"[^,]*)"\s*$', r"\1'\2'", line)),
    ("gershayim", lambda line: re.sub('(?<=[א-ת])"(?=[א-ת])', "״", line)),
    ("open-quote", lambda line: re.sub(r"""((?<!\w)(["'])[^"']*?)(\s*[\]}]*\s*)$""", r"\1\2\3", line)),
    ("unopened-quote", lambda line: re.sub(r'^([^=]*=\s*)([^"\s][^"]*")\s*$', r'\1"\2', line)),
    ("foreign-key", lambda line: line if _masked(line).partition("=")[0].isascii() else _quote_keys(line)),
    ("key", _quote_keys),
    ("bare-words", _quote_values),
]


# How tomllib's complaints start, and our names for them. A line's end in a string is an unclosed quote.
_FAULTS = {
    "Invalid statement": "statement",
    "Expected newline": "trailing",
    "Cannot (declare|overwrite|mutate|redefine)|Duplicate": "twice",
    r"Expected '\]": "heading",
    "Expected '='": "equals",
    "Invalid initial character": "key",
    "Unclosed array": "list",
    "Unclosed inline table": "table",
    "Unescaped|Invalid hex|Escaped character": "backslash",
    r"""Unterminated string|Expected "'|(Illegal|Found invalid) character '\\n'""": "quote",
    "(Illegal|Found invalid) character": "character",
    "Invalid date": "date",
    "Invalid value": "value",
}


def _cause(*slips: str) -> Text:
    return sentences(*(Message(f"toml-slip-{slip}") for slip in slips))


def _mends(line: str) -> Iterator[tuple[Text, str]]:
    """Each cause with the line that it would give: one slip, and then two in the same line."""
    if len(line) > _LONGEST_MENDED:
        return
    singles = [(number, mended) for number, (_, mend) in enumerate(_SLIPS) if (mended := mend(line)) != line]
    yield from ((_cause(_SLIPS[number][0]), mended) for number, mended in singles)
    for number, once in singles:
        for slip, mend in _SLIPS[number + 1 :]:
            if (twice := mend(once)) != once:
                yield _cause(_SLIPS[number][0], slip), twice


def _advice(number: int, line: str, cause: Text, mended: str) -> Text:
    return Message("toml-mend", number=str(number), line=line.strip(), cause=cause, mended=mended.strip())


def _mended(lines: list[str], number: int) -> Text | None:
    """A missing comma or bracket is noticed only on the next line, so the line above is tried first."""
    above = itertools.islice((at for at in range(number - 2, -1, -1) if _masked(lines[at])), 1)
    for at in (*above, number - 1):
        for cause, mended in itertools.islice(_mends(lines[at]), _MOST_TRIES):
            text = "\n".join([*lines[:at], mended, *lines[at + 1 : number]])
            goes_on = number < len(lines) and re.match(r"""\s*(?:[\]"'{]|\d[^=]*$)""", lines[number])
            if _parses(text) or (goes_on and _parses(text + "\n]")):
                return _advice(at + 1, lines[at], cause, mended)
    return None


def _fault(error: str) -> Text:
    name = next((name for start, name in _FAULTS.items() if re.match(start, error)), None)
    return Message(f"toml-fault-{name}") if name else Message("toml-fault-other", original=error)


def explain(error: str, lines: list[str]) -> Text:
    found = re.search(r"\(at line (\d+)", error)
    number = int(found[1]) if found else len("\n".join(lines).rstrip().split("\n"))
    line = lines[number - 1]
    if "twice" in error or "overwrite" in error or "Duplicate" in error:
        fix: Text = Message("toml-twice")
    elif _masked(line).count("{") > _masked(line).count("}") and _masked(line).endswith(("{", ",")):
        fix = Message("toml-one-line")
    elif advice := _mended(lines, number):
        return advice
    elif re.search("[“”‘’]", _masked(line)):
        fix = _cause("curly-quotes")
    elif _masked(line).endswith("="):
        fix = Message("toml-no-value")
    else:
        fix = Message("toml-general")
    return Message("toml-invalid", number=str(number), fault=_fault(error), line=line.strip()[:200], fix=fix)


def mangled_path(lines: list[str]) -> Text | None:
    r"""A path such as "C:\new\table.toml" is valid TOML, but holds a new line and a tab."""
    for number, line in enumerate(lines, 1):
        if "\\" in line and _FILE_KEY.match(line) and _PATH_WITH_ESCAPE.search(line, 0, len(_masked(line))):
            mended = _quote_paths(line)
            if _parses("\n".join([*lines[: number - 1], mended, *lines[number:]])):
                return _advice(number, line, _cause("backslash"), mended)
    return None
