"""Finding English that has leaked into a Hebrew message."""

import re
from pathlib import Path

_PHRASE = re.compile(r"(?<![\w.-])[A-Za-z]+(?: [A-Za-z]+)+")
_TO_BE_TYPED = ("card is a", "card is number", "lay drawn", "lay any", "fairdeck run")  # hints quote these


def english_in(message, typed=""):
    """Each run of Latin words that the user did not type; or all of it, if none of it is Hebrew."""
    if not re.search("[א-ת]", message):
        return [message]
    return [phrase for phrase in _PHRASE.findall(message) if phrase not in typed and phrase not in _TO_BE_TYPED]


def english_when_drawn_again(cli, line):
    """Of a study played in English and rendered in Hebrew, which must give the page that playing in Hebrew gives."""
    printed = cli(f"{line} --lang he --out played")
    cli(f"{line} --out saved")
    cli("render saved --lang he")
    assert Path("saved/index.html").read_bytes() == Path("played/index.html").read_bytes()
    return english_in(printed, line)
