"""Plays of several cards, found from the hand at each turn, and tricks."""

import itertools

from fairdeck.sim.rules.climbing_schema import Play as Kind
from support.referee.effects import Effects
from support.referee.table import Play


def _handfuls(cards, most):
    """Every choice of up to that many of them."""
    found = [()]
    for face, copies in cards.items():
        found = [some + (face,) * n for some in found for n in range(min(copies, most - len(some)) + 1)]
    return found


class Plays(Effects):
    def clear(self):
        super().clear()
        self.kinds = self.file.plays or ({"single": Kind(most=1)} if self.turn.tricks else {})
        self.last_play, self.passed, self.locked = None, set(), set()

    def height(self, face, attribute):
        return [None, *self.rules.attributes[attribute]].index(face.get(attribute))

    def is_of_kind(self, cards, kind):
        if not self.amount(kind.least) <= len(cards) <= (self.amount(kind.most) or len(cards)):
            return False
        if not all(self.can_follow(face) and self.holds(kind.cards, face, Play()) for face in cards):
            return False
        if kind.same and {self.height(face, kind.same) for face in cards} != {self.height(cards[0], kind.same) or None}:
            return False
        if not kind.run:
            return True
        heights = sorted(self.height(face, kind.run) for face in cards)
        steps = range(heights[0], heights[-1] + 1)
        return heights[0] > 0 and len(steps) > 1 and heights == [step for step in steps for _ in range(kind.each)]

    def kind_of(self, cards):
        return next((name for name in reversed(self.kinds) if self.is_of_kind(cards, self.kinds[name])), None)

    def candidates(self, kind):
        """More than its plays, but not so many that a large hand takes long."""
        held = self.source(self.seat)

        def having(cards, attribute, value):
            return {face: n for face, n in cards.items() if face.get(attribute) == value}

        for alike in (
            [having(held, kind.same, one) for one in self.rules.attributes[kind.same]] if kind.same else [held]
        ):
            if not kind.run:
                yield from _handfuls(alike, self.amount(kind.most) or 1024)
                continue
            steps = [_handfuls(having(alike, kind.run, one), kind.each) for one in self.rules.attributes[kind.run]]
            steps = [[some for some in step if len(some) == kind.each] for step in steps]
            for first, end in itertools.combinations(range(len(steps) + 1), 2):
                if (end - first) * kind.each <= (self.amount(kind.most) or 1024):
                    yield from (sum(picked, ()) for picked in itertools.product(*steps[first:end]))

    def in_order(self, cards, kind):
        attributes = [*[kind.run] * bool(kind.run), *self.rules.attributes]
        return tuple(sorted(cards, key=lambda face: [self.height(face, name) for name in attributes]))

    def beats(self, name, top):
        last, kind = self.last_play[0], self.kinds[name]
        if kind.beats is True:
            names = list(self.kinds)
            is_beaten = self.kinds[last].beats is not True or names.index(last) < names.index(name)
        else:
            is_beaten = last in (kind.beats or ())
        return is_beaten and self.holds(kind.beats_when, top)

    def goes_on(self, name, cards):
        if not self.play.top or self.beats(name, cards[-1]):
            return True
        kind, size = self.last_play
        follows = {"same size": len(cards) == size, "same size or larger": len(cards) >= size}
        is_alike = self.turn.follow_with == "any play" or (name == kind and follows[self.turn.follow_with])
        return is_alike and self.is_legal(cards[-1], self.seat)

    def legal_plays(self):
        found = set()
        for cards in {cards for kind in self.kinds.values() for cards in self.candidates(kind) if cards}:
            if name := self.kind_of(cards):
                cards = self.in_order(cards, self.kinds[name])
                if self.goes_on(name, cards) and (
                    len(cards) < self.left(self.seat) or self.card(cards[-1]).may_be_last
                ):
                    found.add(cards)
        return found

    def note_pass(self):
        if self.has_laid:
            self.passed = set(self.locked)
        elif self.turn.pass_locks:
            self.locked.add(self.seat)
        self.passed.add(self.seat)
        if not self.play.top:
            self.locked.clear()

    def next_to_play(self):
        if not (self.turn.tricks and self.play.top):
            return self.after(self.seat)
        for seat in self.round_from(self.seat):
            if seat not in self.passed and not self.skips:
                return seat
            self.skips -= seat not in self.passed
            self.passed.add(seat)
        self.discards, self.play, self.skips, self.locked = [], Play(descending=self.play.descending), 0, set()
        return self.after(self.last_to_lay) if self.last_to_lay in self.out else self.last_to_lay
