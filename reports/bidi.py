"""Text that runs both ways. Unicode's isolates mark each part that runs against the text around it."""

import re

LEFT, RIGHT, _EITHER, END = "\u2066", "\u2067", "\u2068", "\u2069"
_ISOLATES = re.compile("([\u2066-\u2069])")
_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT_RUN = re.compile(f"[{_LETTERS}](?:[{_LETTERS}0-9 '\"-]*[{_LETTERS}])?")
_OTHER_RUN = re.compile(f"(?!(?<=[{_LETTERS}])-)[^{_LETTERS}\n]+")  # a hyphen that touches a word is no minus sign
_OTHER_LETTER = re.compile(rf"[^\W\d_{_LETTERS}]")
# Letters, signs, ranges and lists. A plain number keeps its own order.
_WOULD_TURN = re.compile(r"[^\W\d]|(?<!\w)[+×±−\[-]\d|\d%?[–×-]\d|\.\.\d|\d%?\.\.(?!\.)")
_STRAY_PERCENT = re.compile(rf"(?<=\d)({END}+)%")  # a message adds it after the number was marked
_PAIRS = {")": "(", "]": "[", "}": "{"}


def plain(text: str) -> str:
    """For terminals, JSON and spreadsheets, where a mark would be shown, or copied into a command."""
    return _ISOLATES.sub("", text)


def directed(text: str, direction: str) -> str:
    """Ready for a page that runs "ltr" or "rtl". Each mark is closed, whatever marks a user's text held."""
    if direction == "ltr":
        return in_left_to_right(text)
    depth, pieces = 0, []
    for piece in _ISOLATES.split(text.replace(_EITHER, LEFT)):
        if piece != END or depth:
            depth += (piece in (LEFT, RIGHT)) - (piece == END)
            pieces.append(piece)
    return in_right_to_left("".join(pieces) + END * depth)


def in_left_to_right(text: str) -> str:
    """Hebrew words kept from dragging the numbers and brackets beside them into their own direction."""
    text = plain(text)
    if _RIGHT_TO_LEFT_RUN.search(text) and not _OTHER_LETTER.search(text):
        return f"{RIGHT}{in_right_to_left(text)}{END}"  # all of it is Hebrew, so the numbers are its own
    return _RIGHT_TO_LEFT_RUN.sub(f"{RIGHT}\\g<0>{END}", text)


def file_name(name: object) -> str:
    """It runs left to right as a whole, whatever Hebrew is in it."""
    return f"{LEFT}{in_left_to_right(str(name))}{END}"


def value_in_right_to_left(text: str) -> str:
    """A name, a key or a number that is about to go into a sentence."""
    is_whole = not _RIGHT_TO_LEFT_RUN.search(text) and not _ISOLATES.search(text)
    return f"{LEFT}{text}{END}" if is_whole and _WOULD_TURN.search(text) else text


def in_right_to_left(text: str) -> str:
    """Latin words and signed numbers kept the right way round. What is marked already is left alone."""
    depth, pieces = 0, []
    for piece in _ISOLATES.split(text):
        if _ISOLATES.fullmatch(piece):
            depth = max(depth - 1, 0) if piece == END else depth + 1
        elif not depth:
            piece = _OTHER_RUN.sub(_marked, piece)
        pieces.append(piece)
    return _STRAY_PERCENT.sub(r"%\1", "".join(pieces))


def _marked(found: re.Match[str]) -> str:
    run = found[0]
    core = _core(run)
    return run.replace(core, f"{LEFT}{core}{END}", 1) if _WOULD_TURN.search(core) else run


def _core(run: str) -> str:
    """Without the spaces, stops, brackets and quotes at its ends that belong to the sentence around it."""
    while run:
        first, last = run[0], run[-1]
        opens = sum(map(run.count, _PAIRS.values())) - sum(map(run.count, _PAIRS))
        if last in " ,:;?!([" or (last == "." and not run.endswith("..")) or (last in _PAIRS and opens < 0):
            run = run[:-1]
        elif first in " ,:;?!)]" or run.startswith(". ") or (first in _PAIRS.values() and opens > 0):
            run = run[1:]
        elif last in "'\"" and run.count(last) % 2:
            run = run[:-1]
        elif first in "'\"" and run.count(first) % 2:
            run = run[1:]
        else:
            break
    return run
