"""The cards of a PDF, found and measured by a program other than the one that made it."""

from typing import NamedTuple

import pypdfium2 as pdfium
from pypdfium2.raw import FPDF_PAGEOBJ_IMAGE, FPDF_PAGEOBJ_PATH, FPDFPath_CountSegments

MM = 72 / 25.4


class Card(NamedTuple):
    sheet: int
    box: tuple[float, float, float, float]  # left, bottom, right and top, in millimetres
    text: str
    pictures: int


def _boxes(page, kind):
    return [(one, tuple(side / MM for side in one.get_bounds())) for one in page.get_objects([kind])]


def _holds(outer, inner):
    return outer[0] <= inner[0] and outer[1] <= inner[1] and inner[2] <= outer[2] and inner[3] <= outer[3]


def cards_in(source):
    """A card is a large outline that no other holds."""
    found = []
    for number, page in enumerate(pdfium.PdfDocument(source)):
        large = [box for _, box in _boxes(page, FPDF_PAGEOBJ_PATH) if box[2] - box[0] > 50 and box[3] - box[1] > 50]
        text, pictures = page.get_textpage(), _boxes(page, FPDF_PAGEOBJ_IMAGE)
        for box in large:
            if not any(other != box and _holds(other, box) for other in large):
                words = " ".join(text.get_text_bounded(*(side * MM for side in box)).split())
                found.append(Card(number, box, words, sum(_holds(box, picture) for _, picture in pictures)))
    return found


def paper_of(source):
    return [side / MM for side in pdfium.PdfDocument(source)[0].get_size()]


def cuts_in(source):
    """Where the marks at the first sheet's edges say to cut: across, and up."""
    page = pdfium.PdfDocument(source)[0]
    lines = [box for one, box in _boxes(page, FPDF_PAGEOBJ_PATH) if FPDFPath_CountSegments(one.raw) == 2]
    return [
        sorted({round((box[low] + box[low + 2]) / 2, 2) for box in lines if box[low + 2] - box[low] < 0.35})
        for low in (0, 1)
    ]


def letters_in(source):
    """Each letter of the first sheet with its box, in millimetres."""
    text = pdfium.PdfDocument(source)[0].get_textpage()
    found = ((text.get_text_range(n, 1), text.get_charbox(n)) for n in range(text.count_chars()))
    return [(letter, tuple(side / MM for side in box)) for letter, box in found if letter.strip()]


def strays(source):
    """The letters that the first sheet's cuts would touch, or nearly."""
    cards = [card.box for card in cards_in(source) if not card.sheet]
    safe = [(left + 3, bottom + 3, right - 3, top - 3) for left, bottom, right, top in cards]
    on_cards = [(letter, box) for letter, box in letters_in(source) if box[2] > cards[0][0]]  # not the caption
    return [letter for letter, box in on_cards if not any(_holds(card, box) for card in safe)]
