"""Laying a card, and what it does."""

from collections import Counter
from typing import NamedTuple

from support.referee.table import Play, Table, TurnOver


class Laid(NamedTuple):
    face: object
    on: Play
    penalty: int = 0  # that it answers
    attacker: int | None = None


class Penalty(NamedTuple):
    card: str
    effect: object
    face: object
    can_be_challenged: bool = False


class Effects(Table):
    def clear(self):
        super().clear()
        self.waiting = self.lasting = self.goes_next = self.to_copy = self.setter = self.suspect = self.owed_in = None
        self.owed = self.skips = self.extra_turns = 0
        self.missed_turns, self.parted = Counter(), set()

    def put_down(self, face):
        laid = Laid(face, self.play)
        self.discards.append(face)
        self.last_laid = face
        self.to_copy = self.to_copy if self.card(face).copies else face
        if self.card(face).becomes_top:
            self.play = Play(face, face, self.play.descending)
        return laid

    def lay(self, seat, face, *, may_name=True, in_turn=True):
        card, self.has_laid, self.last_to_lay = self.card(face), True, seat
        laid = self.put_down(self.take(self.source(seat, in_turn=in_turn), face))
        beneath = card.takes_on and not laid.on.free and laid.on.shown.get(card.takes_on)
        if card.leaves_game:
            self.discards.pop()
        elif beneath:
            self.show(beneath)
        elif card.shows and may_name:
            self.name(seat)
        return laid

    def show(self, value):
        top = self.play.top
        self.play = self.play._replace(shown=top.showing(self.card(top).shows, value))

    def name(self, seat, *, is_laid=True):
        card = self.card(self.play.top)
        values = [one for one in self.rules.attributes[card.shows] if one in (card.names_from or [one])]
        namer = self.after(seat) if is_laid and card.named_by == "next" else seat
        self.show(self.decide(namer, [], *(f"name {value}" for value in values)).removeprefix("name "))

    def held_as_laid(self, written, laid, this=None):
        return self.holds(written, laid.face, laid.on, seat=self.seat, this=this, penalty=laid.penalty)

    def is_blocked(self, face):
        own = self.card(face)
        acts = bool(own.effects or (own.then and own.then.who != "self"))

        def blocks(other):
            which = self.card(other).blocks
            return face.card in which if isinstance(which, list) else which and acts

        for seat in self.round_from(self.seat)[:-1]:
            options = self.layable(seat, blocks, guarded=False)
            if options and (choice := self.decide(seat, options, "decline")) != "decline":
                self.take(self.hands[seat], choice)
                self.parted.add(seat)
                if not self.card(choice).leaves_game:
                    self.tuck(choice)
                return True
        return False

    def all_effects(self, face):
        for trigger in self.file.triggers.values():
            yield from (([trigger.when, effect.when], effect) for effect in trigger.effects)
        yield from self.own_effects(face)

    def own_effects(self, face):
        return [([effect.when], effect) for effect in self.card(face).effects]

    def act(self, laid, effects, card, *, answering=False):
        effects = list(effects)
        if any("chosen" in (effect.who, effect.to) for _, effect in effects):
            self.chosen = None
        for whens, effect in effects:
            if all(self.held_as_laid(when, laid) for when in whens):
                if effect.do == "copy":
                    if model := self.to_copy:
                        self.act(laid, self.own_effects(model), model.card, answering=answering)
                elif effect.penalty is not None:
                    self.set_penalty(laid, effect, card, answering=answering)
                else:
                    getattr(self, f"do_{effect.name}")(effect, laid.face)
                if self.seat in self.out:
                    raise TurnOver

    # Who

    def neighbour(self, who, seat):
        return self.after(seat, {"next": self.way, "previous": -self.way, "left": 1, "right": -1}[who])

    def find(self, who, ties):
        ring = self.round_from(self.seat)
        if who in ("next", "previous", "left", "right"):
            return [self.neighbour(who, self.seat)]
        if who == "chosen" and self.chosen is None and ring[:-1]:
            self.chosen = self.pick(ring[:-1])
        if who in ("leader", "furthest behind"):
            to_shed = {seat: self.left(seat) + sum(self.rules.refills[self.emptied[seat] :]) for seat in ring}
            end = (min if who == "leader" else max)(to_shed.values())
            tied = [seat for seat in ring if to_shed[seat] == end]
            if tied[1:] and ties != "all":
                return [self.pick(tied)] if ties == "chosen" else tied[:1] if ties == "nearest" else []
            return tied
        if who in ("chosen", "attacker"):
            return [seat for seat in ring if seat == (self.chosen if who == "chosen" else self.attacker)]
        return {"others": ring[:-1], "everyone": ring, "self": ring[-1:]}[who or "self"]

    def pick(self, seats, *, always_asks=False):
        if len(seats) == 1 and not always_asks:
            return seats[0]
        return int(self.decide(self.seat, [], *(f"seat {seat + 1}" for seat in seats)).removeprefix("seat ")) - 1

    # Drawing

    def draw_for(self, seat, cards, effect, this):
        left = self.amount(effect.at_most) if effect.until and effect.at_most is not None else 1024
        while True:
            drawn = self.draw(seat, min(cards, left))
            left -= len(drawn)
            if not effect.until or not 0 < cards == len(drawn):
                return
            if any(self.holds(effect.until, face, seat=seat, this=this) for face in drawn):
                return

    def do_draw(self, effect, this):
        for seat in self.find(effect.who, effect.ties):
            self.draw_for(seat, self.amount(effect.draw), effect, this)

    def set_penalty(self, laid, effect, card, *, answering=False, is_laid=True):
        adds = effect.adds and (answering or isinstance(self.waiting, Penalty)) and self.owed_in == effect.of
        before, self.owed_in = self.owed if adds else 0, effect.of
        self.owed = min(
            before + self.amount(effect.penalty), 1024 if effect.at_most is None else self.amount(effect.at_most)
        )
        own, self.setter = self.card(laid.face), self.seat if is_laid else None
        may_bluff = (
            bool(own.challenge) and is_laid and not answering and card == laid.face.card and effect in own.effects
        )
        self.waiting = Penalty(card, effect, laid.face, may_bluff)
        if may_bluff:
            self.suspect = self.seat if self.size(self.seat) else None
            self.guilty = self.is_barred(laid.face, self.seat, laid.on)

    # Cards that leave a hand

    @property
    def hands_can_move(self):
        return self.left(self.seat) > 0 and len(self.playing) > 1

    def shed(self, seat, effect, this):
        """Each face that it parts with."""
        amount = self.amount(effect.amount)

        def options():
            return {one for one in self.hands[seat] if self.holds(effect.cards or "always", one, seat=seat, this=this)}

        fixed = options() if effect.at_random or amount == 1024 else None
        for _ in range(amount):
            left = options() if fixed is None else {face for face in fixed if self.hands[seat][face]}
            if not left:
                return
            face = self.decide(seat, left) if fixed is None else self.expect("moved", seat)
            assert face in left
            self.parted.add(seat)
            yield self.take(self.hands[seat], face)

    def do_discard(self, effect, this):
        for seat in self.find(effect.who, effect.ties):
            for face in self.shed(seat, effect, this):
                self.tuck(face)

    def do_give(self, effect, this):
        if not self.hands_can_move:
            return
        is_neighbour, gifts = effect.to in ("next", "previous", "left", "right"), []
        partners = [] if is_neighbour else self.find(effect.to, effect.ties)
        for seat in self.find(effect.who, effect.ties):
            for receiver in [self.neighbour(effect.to, seat)] if is_neighbour else partners:
                gifts += [(receiver, face) for face in self.shed(seat, effect, this)] if receiver != seat else []
        for receiver, face in gifts:
            self.hands[receiver][face] += 1
        for seat in self.round_from(self.seat):
            self.check_limit(seat)

    def do_lay(self, effect, this):
        last_laid = self.last_laid
        for seat in self.find(effect.who, effect.ties):

            def fits(face, seat=seat):
                return self.can_follow(face) and self.holds(effect.cards or "legal", face, seat=seat, this=this)

            for _ in range(self.amount(effect.lay)):
                if not (options := self.layable(seat, fits, in_turn=False)):
                    break
                self.lay(seat, self.decide(seat, options), in_turn=False)
                self.parted.add(seat)
        self.last_laid = last_laid

    def _pass_hands(self, way):
        moved = {self.after(seat, way): self.hands[seat] for seat in self.playing}
        self.hands = [moved.get(seat, self.hands[seat]) for seat in self.seats]

    def do_pass_hands(self, effect, this):
        if self.hands_can_move:
            self._pass_hands(self.way)

    def do_pass_hands_either_way(self, effect, this):
        if self.hands_can_move:
            self._pass_hands(1 if self.decide(self.seat, [], "left", "right") == "left" else -1)

    def do_swap_hands(self, effect, this):
        if self.hands_can_move:
            others = self.round_from(self.seat)[:-1]
            for other in self.find(effect.who, effect.ties) if effect.who else [self.pick(others, always_asks=True)]:
                self.hands[self.seat], self.hands[other] = self.hands[other], self.hands[self.seat]

    def do_shuffle_hands(self, effect, this):
        if self.hands_can_move:
            ring = self.round_from(self.seat)
            heap = sum((self.hands[seat] for seat in ring), Counter())
            for seat, size in [(seat, len(range(place, heap.total(), len(ring)))) for place, seat in enumerate(ring)]:
                self.hands[seat] = Counter(self.take(heap, self.expect("dealt again", seat)) for _ in range(size))
            self.parted.update(ring)

    # The turn and the table

    def do_skip(self, effect, this):
        if effect.who:
            for seat in self.find(effect.who, effect.ties):
                self.missed_turns[seat] = min(self.missed_turns[seat] + 1, 32)
        else:
            self.skips = min(self.skips + 1, 32)

    def do_reverse(self, effect, this):
        self.way = -self.way

    def do_extra_turn(self, effect, this):
        self.extra_turns += 1

    def do_goes_next(self, effect, this):
        (self.goes_next,) = self.find(effect.who, effect.ties) or [self.goes_next]

    def do_flip_order(self, effect, this):
        self.play = self.play._replace(descending=not self.play.descending)

    def do_ascending(self, effect, this):
        self.play = self.play._replace(descending=False)

    def do_descending(self, effect, this):
        self.play = self.play._replace(descending=True)

    def do_release(self, effect, this):
        self.play = self.play._replace(released=True)

    def do_burn(self, effect, this):
        self.discards, self.play = [], self.play._replace(top=None, shown=None)

    def pick_up(self, seat):
        self.hands[seat].update(self.discards)
        self.do_burn(None, None)

    def do_pick_up(self, effect, this):
        for seat in self.find(effect.who, effect.ties):
            self.pick_up(seat)

    def do_burn_beneath(self, effect, this):
        play, stays = self.play, self.discards[-1:] == [this] and not self.card(this).leaves_game
        self.do_burn(effect, this)
        if stays:
            self.discards, self.play = [this], play if self.card(this).becomes_top else self.play
