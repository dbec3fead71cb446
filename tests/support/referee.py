"""Follows a recorded game with cards of its own, and objects to any seat, option or draw that the rules do not give."""

from collections import Counter


class Referee:
    """What all the games share. A subclass knows one rulebook, and reads only numbers from the game file."""

    def __init__(self, rules, variants, entries):
        self.rules, self.variants, self.entries, self.numbers = rules, variants, entries, rules.file.rules
        self.pile = Counter(dict(zip(rules.faces, rules.copies, strict=True)))
        self.discards, self.top = Counter(), None  # the top card is not among the discards
        self.hands = [Counter() for _ in range(rules.players)]
        self.playing = list(range(rules.players))
        self.seat, self.way, self.turns, self.winner = 0, 1, 0, None
        self.laid = self.topping_up = False

    def follow(self):
        """The winner, the turns and whether it finished."""
        for seat in self.playing:
            self.draw(self.rules.file.hand_size, seat)
        self.open()
        finished = False
        while not finished and self.turns < self.rules.file.max_turns:
            self.expect("turn")
            self.turns, self.laid = self.turns + 1, False
            finished = bool(self.turn())
        assert not self.entries
        return self.winner, self.turns, finished

    def expect(self, kind, seat=None):
        entry = self.entries.popleft()
        assert entry[:2] == (kind, self.seat if seat is None else seat)
        return entry[2]

    @property
    def hand(self):
        return self.hands[self.seat]

    def held(self, test):
        return {face for face in +self.hand if test(face)}

    def after(self, seat):
        seat = (seat + self.way) % len(self.hands)
        return seat if seat in self.playing else self.after(seat)

    def pass_turn(self, skip=False):
        for _ in range(1 + skip):
            self.seat = self.after(self.seat)

    def from_pile(self, face):
        assert self.pile[face] > 0
        self.pile[face] -= 1
        return face

    def turn_up(self, opens, returned=True):
        others = Counter()
        while not opens(face := self.from_pile(self.expect("turned up"))):
            others[face] += 1
        self.top, self.topping_up = face, self.pile.total() > 0
        self.pile += others if returned else Counter()

    def draw(self, cards, seat=None):
        seat, drawn = self.seat if seat is None else seat, []
        for _ in range(cards):
            if not self.pile.total():
                self.pile, self.discards = self.discards, Counter()
            if self.pile.total():
                drawn.append(self.from_pile(self.expect("gained", seat)))
            self.topping_up &= self.pile.total() > 0
        self.hands[seat].update(drawn)
        return drawn

    def lay_one_of(self, faces, optional=False):
        """The card that the player laid, or None."""
        if not faces:
            return None
        options, named, face = self.expect("decision")
        assert (options, named) == (faces, optional)
        assert face in faces or (optional and face is None)
        if face:
            self.hand[face] -= 1
            self.laid = True
            if self.sets_play(face):
                self.discards.update([self.top] if self.top else [])
                self.new_top(face)
            else:
                self.discards[face] += 1
        return face

    def sets_play(self, face):
        return True

    def new_top(self, face):
        self.top = face

    def pick(self, count):
        options, named, choice = self.expect("decision")
        assert (options, named) == (set(), count)
        return choice

    def pass_hands(self, way):
        self.hands = self.hands[-way:] + self.hands[:-way]

    def hear_call(self):
        if self.laid and self.hand.total() == 1 and "call_penalty" in self.numbers:
            missed = bool(self.entries) and self.entries[0][0] == "missed"
            assert self.numbers["call_miss_chance"] != (not missed)  # a chance of 0 or 1 leaves no doubt
            if missed:
                self.expect("missed")
                self.draw(self.numbers["call_penalty"])

    def end_turn(self, skip=False):
        """For games that the first player out ends."""
        if not self.hand.total():
            self.winner = self.seat
            return True
        self.hear_call()
        return self.pass_turn(skip)
