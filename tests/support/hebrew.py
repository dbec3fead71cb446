"""Finding English that has leaked into a Hebrew message."""

import re

_PHRASE = re.compile(r"(?<![\w.-])[A-Za-z]+(?: [A-Za-z]+)+")
_TO_BE_TYPED = ("card is a", "card is number", "lay drawn", "lay any", "fairdeck run")  # hints quote these


def english_in(message, typed=""):
    """Each run of Latin words that the user did not type; or all of it, if none of it is Hebrew."""
    if not re.search("[א-ת]", message):
        return [message]
    return [phrase for phrase in _PHRASE.findall(message) if phrase not in typed and phrase not in _TO_BE_TYPED]
