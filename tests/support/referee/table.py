"""The cards, the seats and the conditions."""

from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from fairdeck.sim.rules.conditions import NEVER, AtEdge, Compared, Counted, Fact, Has, Joined, Not


class TurnOver(Exception):
    pass


class Play(NamedTuple):
    """What a card is laid on."""

    top: object = None  # as it is printed
    shown: object = None  # with its named value
    descending: bool = False
    released: bool = False

    @property
    def free(self):
        return self.top is None or self.released


class Table:
    def __init__(self, rules, entries):
        self.rules, self.file, self.turn, self.entries = rules, rules.file, rules.file.turn, entries
        self.seats, self.turns = range(rules.players), 0
        self._only_answers = {card for card in self.file.cards if rules.match(card) == NEVER}

    def clear(self):
        self.pile, self.discards = Counter(dict(zip(self.rules.faces, self.rules.copies, strict=True))), []
        self.hands, self.out = [Counter() for _ in self.seats], {}
        self.play, self.way, self.topping_up, self.turns_before = Play(), 1, False, self.turns
        self.last_drawn, self.dropped = {}, {}
        names = sorted(self.file.places, key=lambda name: self.file.places[name].order)
        self.places = {
            name: [Counter() for _ in self.seats] for name in names if self.amount(self.file.places[name].cards)
        }
        self.in_use = None

    def card(self, face):
        return self.file.cards[face.card]

    def amount(self, written):
        return self.file.rules.get(written, 1024) if isinstance(written, str) else written

    def expect(self, kind, seat):
        entry = self.entries.popleft()
        assert entry[:2] == (kind, seat)
        return entry[2]

    def comes(self, kind, seat):
        return bool(self.entries) and self.entries[0][:2] == (kind, seat)

    def decide(self, seat, faces, *others):
        offered, named, choice = self.expect("decision", seat)
        assert (offered, named) == (set(faces), list(others))
        return choice

    # Seats

    @property
    def playing(self):
        return [seat for seat in self.seats if seat not in self.out]

    @property
    def holders(self):
        return [seat for seat in self.seats if self.out.get(seat, "quit") == "quit"]

    def round_from(self, seat, way=None):
        """Those still in, in the order of play, with this seat last."""
        ring = [(seat + (way or self.way) * n) % len(self.seats) for n in range(1, len(self.seats) + 1)]
        return [other for other in ring if other not in self.out]

    def after(self, seat, way=None):
        return self.round_from(seat, way)[0]

    def size(self, seat):
        return self.hands[seat].total()

    def all_cards(self, seat):
        return sum((place[seat] for place in self.places.values()), self.hands[seat])

    def left(self, seat):
        return self.size(seat) + sum(place[seat].total() for place in self.places.values())

    def source(self, seat, *, in_turn=True):
        """What the seat lays from."""
        is_hand = self.size(seat) or not (in_turn and seat == self.seat and self.in_use)
        return self.hands[seat] if is_hand else self.places[self.in_use][seat]

    def points(self, hand):
        def each(face):
            table = self.card(face).points_table
            written = [table.get("each", 1), *(table[words] for words in table if {*words.split()} <= {*face.values})][
                -1
            ]
            return int(face.get(written)) if written in self.file.attributes else self.amount(written)

        return sum(each(face) * (1 if self.file.score.each_face_once else n) for face, n in hand.items())

    # Conditions

    def holds(self, written, face, play=None, *, seat=None, this=None, penalty=0):
        return self._test(self.rules.condition(written), face, play or self.play, seat, this, penalty)

    def _place(self, face, attribute):
        value = face and face.get(attribute)
        return None if value is None else self.rules.attributes[attribute].index(value)

    def _test(self, condition, face, play, seat, this, penalty):
        match condition:
            case Joined():
                enough = condition.word == "or"
                for part in condition.parts:
                    if self._test(part, face, play, seat, this, penalty) == enough:
                        return enough
                return not enough
            case Compared():
                own, top = self._place(face, condition.attribute), self._place(play.shown, condition.attribute)
                values = len(self.rules.attributes[condition.attribute])
                return own is not None and top is not None and _related(condition.relation, own - top, values, play)
            case Has(subject, attribute, values):
                one = {"card": face, "top": play.shown, "this": this, "drawn": self.last_drawn.get(seat)}[subject]
                return bool(one) and one.get(attribute) in values
            case Not(part):
                return not self._test(part, face, play, seat, this, penalty)
            case Fact("always" | "never"):
                return condition.name == "always"
            case Fact("legal"):
                return self.is_legal(face, seat, play, penalty)
            case Fact("table empty"):
                return not play.top
            case Fact("identical"):
                return play.top == face
            case Fact("ascending" | "descending"):
                return play.descending == (condition.name == "descending")
            case AtEdge(attribute):
                edge = 0 if play.descending else len(self.rules.attributes[attribute]) - 1
                return self._place(play.shown, attribute) == edge
            case Counted(count, bound, number, attribute):
                value = self._streak(attribute) if attribute else self._count(count, seat, penalty)
                return {"at most": value <= number, "at least": value >= number, "is": value == number}[bound]
        raise AssertionError(condition)

    def _count(self, count, seat, penalty):
        rivals = [self.left(other) for other in self.playing if other != seat]
        counts = {"hand": self.left(seat), "rival hand": min(rivals, default=1024), "penalty": penalty}
        return (counts | {"players": len(self.playing), "pile": self.pile.total(), "discards": len(self.discards)})[
            count
        ]

    def _streak(self, attribute):
        values = [face.get(attribute) for face in reversed(self.discards)]
        return len(list(takewhile(lambda value: value is not None and value == values[0], values)))

    def can_follow(self, face):
        return face.card not in self._only_answers

    def is_legal(self, face, seat, play=None, penalty=0):
        play, match = play or self.play, self.card(face).match or self.turn.match
        return self.can_follow(face) and (play.free or self.holds(match, face, play, seat=seat, penalty=penalty))

    def is_barred(self, face, seat, play):
        """By its `unless_holding`."""
        barring = self.card(face).unless_holding
        if not barring or play.free:
            return False
        return any(self.holds(barring, other, play) for other in self.hands[seat] if other.card != face.card)

    def layable(self, seat, test, *, guarded=True, in_turn=True):
        is_last = self.left(seat) <= 1
        return {
            face
            for face in self.source(seat, in_turn=in_turn)
            if test(face)
            and (not is_last or self.card(face).may_be_last)
            and not (guarded and not self.card(face).challenge and self.is_barred(face, seat, self.play))
        }

    # Moving cards

    def take(self, heap, face):
        assert heap[face] > 0
        heap[face] -= 1
        if not heap[face]:
            del heap[face]  # so that a hand lists only what it holds
        return face

    def tuck(self, face):
        self.discards.insert(max(len(self.discards) - 1, 0), face)

    def _can_be_knocked_out(self):
        return self.turn.at_limit == "knocked out" and len(self.holders) > 1 and self.turns > self.turns_before

    def _at_limit(self, seat):
        return 0 < self.amount(self.turn.hand_limit) <= self.size(seat)

    def check_limit(self, seat):
        if self._at_limit(seat) and self._can_be_knocked_out():
            self.dropped[seat], self.hands[seat], self.out[seat] = self.hands[seat], Counter(), "knocked out"
            for face in sorted(self.dropped[seat].elements(), key=self.rules.faces.index):
                self.tuck(face)

    def _refill_pile(self):
        self.topping_up = False
        if self.turn.empty_pile == "reshuffle":
            kept = [self.play.top] if self.play.top else []
            self.pile, self.discards = Counter(self.discards) - Counter(kept), kept

    def draw(self, seat, cards):
        """The faces that came."""
        drawn = []
        while len(drawn) < cards and self.out.get(seat) != "knocked out":
            if self._at_limit(seat) and not self._can_be_knocked_out():
                break
            if not self.pile.total():
                self._refill_pile()
            if not self.pile.total():
                break
            drawn.append(self.take(self.pile, self.expect("gained", seat)))
            self.hands[seat][drawn[-1]] += 1
            self.last_drawn[seat] = drawn[-1]
            self.check_limit(seat)
        return drawn


def _related(relation, rise, values, play):
    if relation in ("same", "next", "previous"):
        return rise % values == {"same": 0, "next": 1, "previous": -1}[relation] % values
    is_down = play.descending if "onward" in relation else "lower" in relation
    steps = -rise if is_down else rise
    return steps == 1 if relation.startswith("one") else steps > 0
