"""Keeping what users wrote as text, wherever it is shown."""

import re

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Without the characters that would steer a terminal or break a file."""
    return _CONTROLS.sub("\ufffd", text)
