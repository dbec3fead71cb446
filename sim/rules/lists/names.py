"""Which faces of a game a written name means."""

import difflib
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from fairdeck.sim import messages
from fairdeck.sim.rules.cells import as_digits, plain, words
from fairdeck.sim.rules.faces import Face, card_labels
from fairdeck.sim.rules.schema import GameFile

Faces = tuple[Face, ...]
_Phrase = tuple[str, ...]
_FILLERS = {"of", "the", "card", "cards", *words("קלף קלפי קלפים")}
_SIGNS = {"+": "plus", "j": "jack", "q": "queen", "k": "king", "a": "ace"} | {
    sign: suit
    for suit, signs in {"clubs": "♣♧", "diamonds": "♦♢", "hearts": "♥♡❤", "spades": "♠♤"}.items()
    for sign in signs
}
_SUIT_INITIALS = str.maketrans("CDHS", "♣♦♥♠")
_PICTURE = re.compile(r"(?:.*[/\\])?([^/\\]*)\.(?:png|jpe?g|svg|pdf|psd|ai|tiff?|webp)", re.IGNORECASE)
_MOST_WORDS = 12


def _phrase(text: str) -> _Phrase:
    return tuple(_SIGNS.get(word, word) for word in words(text) if word not in _FILLERS)


def _other_forms(word: str) -> Iterator[str]:
    """The singulars and plurals that a word may stand for."""
    yield from (word.removesuffix("s"), word.removesuffix("es"), word.removesuffix("ies") + "y", word + "s")
    stem = re.sub("(ימ|ות)$", "", word)
    yield from (stem, stem + "ה", stem + "ת", word + "ימ", word + "ות", re.sub("[הת]$", "", word) + "ות")
    yield re.sub("ה$", "ימ", word)
    yield re.sub("^(..ו.)ה$", r"\1", word)  # a colour's feminine; other nouns change their meaning with it


class FaceNames:
    def __init__(self, file: GameFile, faces: Faces) -> None:
        self.file, self.faces = file, faces
        self._values = {
            name: values
            for name, listed in file.attributes.items()
            if (
                values := [value for value in listed if any(dict(face.attributes).get(name) == value for face in faces)]
            )
        }
        self._card_phrases = {card: self._phrases([card, *card_labels(file, card)]) for card in file.cards}
        self._value_phrases = {
            value: self._phrases(self.spellings(value)) for values in self._values.values() for value in values
        }
        phrases = set().union(*self._card_phrases.values(), *self._value_phrases.values())
        self._vocabulary = {word for phrase in phrases for word in phrase}
        self._run_together = {
            re.sub(r"[\W_]", "", plain(label)): _phrase(label)
            for card in file.cards
            for label in (card, *card_labels(file, card))
        }
        self._exact: dict[str, list[Face]] = {}
        # Later kinds of name win, so that a card's key always means that card.
        for kind in zip(*map(self._kinds_of_name, faces), strict=True):
            found = defaultdict(list)
            for face, own in zip(faces, kind, strict=True):
                for name in set(map(plain, own)) - {""}:
                    found[name].append(face)
            self._exact |= found
        self._meanings: dict[str, list[Faces]] = {}
        self._known: dict[str, _Phrase] = {}
        self._spelt_values = {plain(name) for value in self._value_phrases for name in self.spellings(value)}
        self._meant_values: dict[tuple[str, str], str | None] = {}

    @property
    def attributes(self) -> list[str]:
        """Those that some face shows."""
        return list(self._values)

    @property
    def labels(self) -> list[str]:
        return [label for card in self.file.cards for label in card_labels(self.file, card)]

    def spellings(self, word: str) -> list[str]:
        return [word, *self.file.labels.get(word, [])]

    def of_card(self, card: str) -> messages.Text:
        return messages.Names(tuple(card_labels(self.file, card)))

    def meanings(self, name: str) -> list[Faces]:
        """Each thing that the name could mean, as the faces of one card."""
        if name not in self._meanings:
            key = name if name in self.file.cards else name.removeprefix("'")
            exact = [face for face in self.faces if face.card == key] if key in self.file.cards else None
            exact = exact or self._exact.get(plain(name))
            self._meanings[name] = by_card(exact) if exact else self._loose_meanings(self.known_words(name))
        return self._meanings[name]

    def value(self, attribute: str, cell: str) -> str | None:
        """The one value of the attribute that the cell is."""
        if (attribute, cell) not in self._meant_values:
            if not self.known_words(cell) and plain(cell) not in self._spelt_values:
                return None
            values, phrase = self._values.get(attribute, []), self.known_words(cell)
            fits = (
                [value for value in values if value == cell]
                or [value for value in values if plain(value) == plain(cell)]
                or [value for value in values if plain(cell) in map(plain, self.spellings(value))]
                or [value for value in values if phrase in self._value_phrases[value]]
            )
            self._meant_values[attribute, cell] = fits[0] if len(fits) == 1 else None
        return self._meant_values[attribute, cell]

    def known_words(self, name: str) -> _Phrase:
        """The name in the game's own words, or nothing if it has any other."""
        if name not in self._known:
            self._known[name] = self._in_own_words(name)
        return self._known[name]

    def by_initial(self, attribute: str, cell: str) -> str | None:
        fits = [value for value in self._values[attribute] if value[0].isalpha() and plain(value[0]) == plain(cell)]
        return fits[0] if len(fits) == 1 else None

    def is_value(self, cell: str) -> bool:
        return bool(self.meanings(cell)) and any(self.value(attribute, cell) for attribute in self._values)

    def is_card(self, cell: str) -> bool:
        """It names a card or a face, and is more than one value."""
        return bool(self.meanings(cell)) and not self.is_value(cell)

    def is_near(self, cell: str) -> bool:
        """It may be a misspelt name."""
        return bool(difflib.get_close_matches(plain(cell)[:50], self._exact, n=1, cutoff=0.75))

    def _kinds_of_name(self, face: Face) -> list[list[str]]:
        labels = card_labels(self.file, face.card)
        backwards = [joint.join(reversed(face.values)) for joint in (" ", " of ")]
        return [face.values + backwards, [face.label, " ".join([labels[0], *face.values])], labels, [face.card]]

    @staticmethod
    def _phrases(spellings: Iterable[str]) -> set[_Phrase]:
        return set(map(_phrase, spellings)) - {()}

    def _in_own_words(self, name: str) -> _Phrase:
        if len(name) < 200 and (picture := _PICTURE.fullmatch(name)):
            name = picture[1]
        if re.fullmatch("(10|[2-9JQKA])[CDHS]", name):
            name = name.translate(_SUIT_INITIALS)
        known: list[str] = []
        for word in _phrase(name):
            if word in self._vocabulary:
                known.append(word)
            elif word in self._run_together:
                known += self._run_together[word]
            elif len(word) > 2 and (forms := self._vocabulary.intersection(map(as_digits, _other_forms(word)))):
                if len(forms) > 1:
                    return ()
                known += forms
            else:
                return ()
        return tuple(known) if len(known) <= _MOST_WORDS else ()

    def _loose_meanings(self, phrase: _Phrase) -> list[Faces]:
        """The words in any order: at most one name of the card, and of each of its values."""
        found: dict[tuple[object, ...], list[Face]] = defaultdict(list)
        for face in self.faces if phrase else ():
            for shown in self._ways_to_read(face, phrase):
                found[face.card, *shown].append(face)
        return list(dict.fromkeys(map(tuple, found.values())))

    def _ways_to_read(self, face: Face, phrase: _Phrase) -> set[tuple[tuple[str, str], ...]]:
        """For each way that the words all describe the face, the values that they give."""
        own = self._card_phrases[face.card]
        ways: list[tuple[Counter[str], tuple[tuple[str, str], ...], set[str]]] = [(Counter(phrase), (), set())]
        for name in own:
            # A number in front of a name is a count or a value, never the number that ends the name.
            count_in_front = phrase[0].isdecimal() and phrase[0] in name[1:]
            if Counter(name) <= Counter(phrase) and not count_in_front:
                ways.append((Counter(phrase) - Counter(name), (), set().union(*own)))  # other names may be added
        for attribute, value in face.attributes:
            ways += [
                (left - Counter(name), (*shown, (attribute, value)), spare)
                for name in self._value_phrases[value]
                if name[0] in phrase
                for left, shown, spare in ways
                if Counter(name) <= left
            ]
        return {shown for left, shown, spare in ways if left.keys() <= spare}


def by_card(faces: Iterable[Face]) -> list[Faces]:
    cards = defaultdict(list)
    for face in faces:
        cards[face.card].append(face)
    return [tuple(own) for own in cards.values()]
