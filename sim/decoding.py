"""Telling which encoding a text file is in."""

import codecs
import itertools
import re
from contextlib import suppress
from pathlib import Path

from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message, at

_WINDOWS = ("cp1255", "cp1252")
_DOS_AND_MAC = ("cp862", "cp850", "mac_roman")
_WORDS_TO_JUDGE = 2000
_SMALL = "àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿßœšžðþ"
_CAPITAL = _SMALL.replace("ß", "").upper()
_PUNCTUATION = re.compile("^[„¿¡‚]|[ºª]$|[“”‘’´«»…–—•·€£¥¢₪°©®™×÷±§¼½¾²³\xa0\xad\u200e\u200f]")
# A final letter ends its word, and only a prefix of one or two letters is joined to an English name.
_HEBREW = re.compile("(?:[אבגדהוזחטיכלמנסעפצקרשת][\u05b0-\u05c3׳״]*|[ךםןףץ][\u05b0-\u05c3׳״]*(?:$|(?<=־)))+")
_PREFIXED = re.compile("[בהוכלמש]{1,2}(?:־[A-Za-z]|[A-Z])[A-Za-z]*")
_WESTERN = re.compile(f"(?:[A-Z{_CAPITAL}]?[a-z{_SMALL}]+)(?:[A-Z][a-z{_SMALL}]*)*|[A-Z{_CAPITAL}ß]+")
_WESTERN_LETTER_WORDS = ("à", "é", "è", "À", "É", "È")


def _is_word(word: str) -> bool:
    if word.isascii() or word in _WESTERN_LETTER_WORDS or _HEBREW.fullmatch(word) or _PREFIXED.fullmatch(word):
        return True
    return bool(_WESTERN.fullmatch(word) and re.search("[A-Za-z]", word) and not re.search("[^A-Za-z]{4}", word))


def _one_byte_readings(data: bytes) -> list[str]:
    """The wrong code page gives words that no language has: Hebrew letters inside Latin words, or all accents."""
    runs = (run[0][:60] for run in re.finditer(rb"[A-Za-z\x80-\xff]+", data) if not run[0].isascii())
    words = list(itertools.islice(runs, _WORDS_TO_JUDGE))
    # The same byte is the word "à" and the letter alef. Between Latin words it is taken as the word.
    windows = _WINDOWS[::-1] if re.search(rb"[A-Za-z0-9] [\xe0\xe8\xe9] [A-Za-z0-9]", data) else _WINDOWS
    texts, oddities = {}, {}
    for encoding in (*windows, *_DOS_AND_MAC):
        with suppress(UnicodeError):
            texts[encoding] = data.decode(encoding)
            oddities[encoding] = sum(not all(map(_is_word, _PUNCTUATION.split(w.decode(encoding)))) for w in words)
    fewest = min(oddities.values())
    if fewest > len(words) / 2:
        return list(texts.values())
    best = [encoding for encoding in texts if oddities[encoding] == fewest]
    return [texts[encoding] for encoding in (best[:1] if best[0] in _WINDOWS else best)]


def _readings(data: bytes, path: Path) -> list[str]:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return [data.decode("utf-32")]
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return [data.decode("utf-16")]
    if data.count(0) > len(data) // 4:  # UTF-16 with no mark: the zeros sit in every other byte
        return [data.decode("utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be")]
    if 0 in data:
        return []
    try:
        return [data.decode()]
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
    sound = data.decode(errors="ignore")
    if len(sound) - len(sound.encode("ascii", "ignore")) >= len(data) - len(sound.encode()):
        raise InputError(at(path, Message("reading-mixed-encodings", line=str(line))))
    return _one_byte_readings(data.removeprefix(codecs.BOM_UTF8))


def likely_texts(data: bytes, path: Path) -> list[str]:
    """The text with plain newlines; several texts if the encoding cannot be told."""
    with suppress(UnicodeError):
        texts = _readings(data, path)
        if texts and "\0" not in texts[0]:
            return [re.sub(r"\r+\n?", _newlines, text.rstrip("\x1a")) for text in texts]
    raise InputError(at(path, Message("reading-not-text")))


def _newlines(found: re.Match[str]) -> str:
    return "\n" if found[0].endswith("\n") else "\n" * len(found[0])
