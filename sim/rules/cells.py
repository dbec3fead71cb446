"""What a cell of a spreadsheet says, however it was typed."""

import re
import unicodedata
from functools import lru_cache

_QUOTES = str.maketrans("׳’‘`״“”_", "''''\"\"\" ")
_FINAL_LETTERS_AND_DASHES = str.maketrans("ךםןףץ־‐‑–—−", "כמנפצ------")
_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty",
    "אפס אחת שתיים שלוש ארבע חמש שש שבע שמונה תשע עשר",
    "אפס אחד שניים שלושה ארבעה חמישה שישה שבעה שמונה תשעה עשרה",
)
_NUMBERS = {
    word.translate(_FINAL_LETTERS_AND_DASHES): str(number)
    for language in _NUMBER_WORDS
    for number, word in enumerate(language.split())
}
_MARKUP_OR_HUMP = re.compile(r"</?(?:[biup]|br ?/?|em|strong)>|&nbsp;|\*\*|(?<=[a-z])(?=[A-Z][a-z])")
_WORD = re.compile(r"(?<!\w)-\d+|\d+(?:[.,]\d+)?|[^\W\d]+|[^\w\s\-.,:;/|()\[\]]")


@lru_cache(maxsize=100_000)
def plain(cell: str) -> str:
    """The cell without what a reader would not notice: case, spacing, direction marks, the style of quotes."""
    if not cell.isascii():
        cell = "".join(letter for letter in unicodedata.normalize("NFKC", cell) if unicodedata.category(letter) != "Cf")
    text = " ".join(cell.translate(_QUOTES).casefold().split()).removeprefix("'").removesuffix(":")
    text = re.sub(r'^="(.*)"$', r"\1", text)  # how some programs keep Excel from changing a cell
    if re.fullmatch(r"\d(\.\d{1,15})?e\+0[0-3]", text):  # a column formatted as "Scientific"
        return f"{float(text):.14g}"
    return re.sub(r"^(-?\d+)[.,]0{1,2}$", r"\1", text).replace("color", "colour")


@lru_cache(maxsize=100_000)
def words(cell: str) -> tuple[str, ...]:
    """The words and signs of a short cell, without accents or niqqud, and with numbers as digits."""
    if len(cell) > 200:
        return ()
    text = plain(_MARKUP_OR_HUMP.sub(" ", cell))
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text.translate(_FINAL_LETTERS_AND_DASHES))
        # Pointed Hebrew leaves out the vav that plain Hebrew writes for o and u.
        text = re.sub("(?<!ו)[\u05b9\u05bb](?![\u05bc-\u05c2]*[וא])", "ו", text)
        text = "".join(letter for letter in text if unicodedata.category(letter) != "Mn")
    text = re.sub(r"(?<![\d+])(\d+)\+(?!\d)", r"+\1", text)  # +2 typed from right to left
    found = _WORD.findall(re.sub("['\"]", "", text))
    return tuple(str(int(word)) if word.isdecimal() else as_digits(word) for word in found)


def as_digits(word: str) -> str:
    return _NUMBERS.get(word, word)


@lru_cache(maxsize=100_000)
def whole_number(cell: str) -> int | None:
    """3, 3.0, x3, "3 copies" or "three". 1.000 is none of them, since it may be a thousand."""
    text = plain(cell)
    if len(text) > 30:
        return None
    if found := re.fullmatch(r"[x×+]? ?(\d{1,9}) ?(?:[x×]|copies|copy|cards?|pcs|עותקים|קלפים)?", text):
        return int(found[1])
    if found := re.fullmatch(r"(\d{1,9})[.,](?:0{4,}|0{11,}\d+|(9{11,}\d*))", text):  # what a sum of fractions leaves
        return int(found[1]) + bool(found[2])
    digits = _NUMBERS.get(text.translate(_FINAL_LETTERS_AND_DASHES))
    return int(digits) if digits else None
