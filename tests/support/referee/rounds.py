"""The deal, the passing of the turn, the end of a round, and a match."""

from collections import Counter
from contextlib import suppress

from fairdeck.sim.rules.conditions import is_of_situation, leaves
from support.referee.effects import Penalty
from support.referee.places import Places
from support.referee.table import TurnOver
from support.referee.turns import Demand

_AT_OPENING = ("skip", "flip_order", "ascending", "descending", "release")


def _ends_of(values, end):
    return {seat for seat in values if values[seat] == end(values.values())}


class Referee(Places):
    def follow_game(self, youngest=0):
        """The seats that may have won and lost, the turns, and whether it finished. It keeps the `totals`."""
        deal, score = self.file.deal, self.file.score
        starters = {"seat 1": {0}, "random": set(self.seats), "youngest": {youngest}, "holder": None}[deal.first]
        first_rule, self.totals, self.finishers = starters, [0] * len(self.seats), []
        self.highest_wins = score.to == "winner" or score.by_place
        target, rounds = self.amount(score.target), self.amount(score.rounds)
        for played in range(1, 1001):
            self.deal(starters)
            if not self.play_round():
                return {None if target or rounds else self.first_out}, {None}, self.turns, False
            winner, losers = self.end_round(is_match=bool(target or rounds))
            if not (target or rounds):
                return {winner}, self.last_place(losers - {winner}), self.turns, True
            if 0 < target <= max(self.totals) or played == rounds:
                best, worst = (max, min) if self.highest_wins else (min, max)
                totals = dict(enumerate(self.totals))
                return _ends_of(totals, best), self.last_place(_ends_of(totals, worst)), self.turns, True
            later = {"next seat": {(self.first + 1) % len(self.seats)}, "winner": {winner}, "loser": losers or {winner}}
            starters = (later | {"last to lay": {self.last_to_lay}}).get(deal.later_first, first_rule)
        return {None}, {None}, self.turns, False

    def final_order(self, winner, loser):
        if self.amount(self.file.score.target) or self.amount(self.file.score.rounds):
            return self.ranked(winner, loser, lambda seat: self.totals[seat] * (-1 if self.highest_wins else 1))
        return self.ranked(winner, loser, self.behind_in_round)

    def last_place(self, seats):
        return seats if seats and self.file.end.when == "last left" and len(self.seats) > 1 else {None}

    # Setting up

    def deal(self, starters):
        self.clear()
        self.emptied, self.first_out, self.idle_turns = Counter(), None, 0
        for seat in self.seats:
            self.deal_places(seat)
            while self.comes("dealt", seat):
                self.hands[seat][self.take(self.pile, self.expect("dealt", seat))] += 1
        self.seat = self.entries.popleft()[1] if self.entries[0][0] == "starts" else 0
        assert self.seat in (starters or [self.holder()])
        deal, players = self.file.deal, len(self.seats)
        sizes = [*deal.hands, *[self.file.hand_size] * players][:players]
        if deal.all:
            for_hands = sum(self.rules.copies) - players * (self.placed(chosen=True) + self.placed(chosen=False))
            dealt = Counter(((self.seat if starters else 0) + n) % players for n in range(for_hands))
            sizes = [dealt[seat] for seat in self.seats]
        assert list(map(self.size, self.seats)) == [size + self.placed(chosen=True) for size in sizes]
        self.first = self.last_to_lay = self.seat
        self.topping_up = True
        if self.file.opening.turn_up and not deal.all and not self.kinds:
            self.open()
        else:
            self.before_play()

    def holder(self):
        faces = [face for face in self.rules.faces if self.holds(self.file.deal.holder, face)]
        return next((seat for face in faces for seat in self.seats if self.hands[seat][face]), 0)

    def open(self):
        opening, others = self.file.opening, Counter()
        while not self.holds(opening.card, face := self.take(self.pile, self.expect("turned up", self.seat))):
            others[face] += 1
        self.topping_up = self.pile.total() > 0
        self.pile += others if opening.others == "shuffle back" else Counter()
        laid, card = self.put_down(face), self.card(face)
        self.before_play()

        def applies(*whens):
            counts = any(is_of_situation(leaf) for when in whens for leaf in leaves(self.rules.condition(when)))
            return opening.acts and not counts and all(self.held_as_laid(when, laid) for when in whens)

        effects = [effect for whens, effect in self.all_effects(face) if applies(*whens)]
        if sum(effect.do == "reverse" for effect in effects) % 2:
            self.way = -1
            self.seat = self.after(self.seat)
        if card.shows and (opening.acts or not face.get(card.shows)):
            self.name(self.seat, is_laid=False)
        for effect in effects:
            if effect.draw is not None:
                self.draw_for(self.seat, self.amount(effect.draw), effect, face)
            elif effect.penalty is not None:
                self.set_penalty(laid, effect, face.card, is_laid=False)
            elif effect.do in _AT_OPENING and not effect.who:
                getattr(self, f"do_{effect.do}")(effect, face)
        if card.then and card.then.who != "self" and applies(card.then.when):
            self.waiting = Demand(face)

    # Turns

    def play_round(self):
        duty = self.hand_turn_to(self.seat)
        while self.turns < self.turns_before + self.file.max_turns:
            self.expect("turn", self.seat)
            self.turns, self.has_laid, self.last_drawn[self.seat] = self.turns + 1, False, None
            was_dry = not self.pile.total()
            self.choose_place()
            with suppress(TurnOver):
                self.take_turn(duty)
                self.after_laying()
            if self.end_turn(was_dry):
                return True
            self.note_pass()
            if self.extra_turns and self.seat not in self.out:
                duty, self.extra_turns = None, self.extra_turns - 1
            else:
                duty, self.extra_turns = self.hand_turn_to(self.next_to_play()), 0
        return False

    def passes_empty_seat(self, owner, start, stop):
        ring = [(start + self.way * n) % len(self.seats) for n in range(1, len(self.seats) + 1)]
        return owner in self.out and owner in ring[: ring.index(stop)]

    def hand_turn_to(self, seat):
        """Give what the player faces."""
        seat, self.goes_next = self.goes_next if self.goes_next in self.playing else seat, None
        demand, owner, binds_owner = self.lasting or (None, None, False)
        demand = None if self.passes_empty_seat(owner, self.seat, seat) else demand
        while self.skips or self.missed_turns[seat]:
            if self.skips:
                self.skips -= 1
            else:
                self.missed_turns[seat] -= 1
            is_over = seat == owner or self.passes_empty_seat(owner, seat, self.after(seat))
            demand, seat = None if is_over else demand, self.after(seat)
        duty = self.waiting or (demand if binds_owner or seat != owner else None)
        self.seat, self.waiting, self.lasting = seat, None, self.lasting if demand and seat != owner else None
        return duty

    def top_up(self, seat):
        while self.turn.top_up and self.topping_up and self.size(seat) < self.file.hand_size and self.pile.total():
            self.hands[seat][self.take(self.pile, self.expect("gained", seat))] += 1

    def run_out(self, seat):
        """Whether that ends the round."""
        if refills := self.rules.refills[self.emptied[seat] :]:
            self.emptied[seat] += 1
            self.draw(seat, refills[0])
            return False
        self.out[seat], self.first_out = "went out", seat if self.first_out is None else self.first_out
        return self.file.end.when == "first out" or len(self.holders) <= 1

    def hear_call(self):
        if (call := self.turn.call) and self.has_laid and self.left(self.seat) == 1:
            missed = self.comes("missed", self.seat)
            assert self.amount(call.miss_chance) != (not missed)  # a chance of 0 or 1 leaves no doubt
            self.expect("missed" if missed else "called", self.seat)
            self.draw(self.seat, self.amount(call.penalty) * missed)

    def end_turn(self, was_dry):
        """Whether the round is over."""
        if self.seat not in self.out:
            self.top_up(self.seat)
            if self.left(self.seat):
                self.hear_call()
            elif self.run_out(self.seat):
                return True
        parted, self.parted = self.parted - {self.seat}, set()
        for seat in [seat for seat in self.round_from(self.seat) if seat in parted and not self.size(seat)]:
            self.top_up(seat)
            if not self.left(seat) and self.run_out(seat):
                return True
        if not self.playing or len(self.holders) == 1 < len(self.seats):
            return True
        self.idle_turns = self.idle_turns + 1 if was_dry and not self.has_laid and self.seat not in self.out else 0
        if self.turn.empty_pile == "end":
            return not self.pile.total()
        return self.turn.empty_pile == "play on" and self.idle_turns >= len(self.playing)

    # Scoring

    def end_round(self, *, is_match):
        """Its winner, and those who may be its loser."""
        if is_match and isinstance(penalty := self.waiting, Penalty) and self.playing and penalty.effect.of == "cards":
            self.draw_for(self.after(self.seat), self.owed, penalty.effect, penalty.face)
        scored = self.comes("round won", self.entries[0][1]) if self.entries else False
        counts = is_match or self.turn.may_quit or self.turn.empty_pile != "reshuffle"
        hands = {seat: self.dropped.get(seat, self.all_cards(seat)) for seat in self.seats}
        points = {seat: self.points(hand) if counts else hand.total() for seat, hand in hands.items()}
        held = {seat: points[seat] for seat in self.holders}
        winner = self.entries.popleft()[1] if scored else self.first_out
        assert winner in (_ends_of(held, min) if self.first_out is None else [self.first_out])
        held.pop(winner, None)
        losers, self.round_points = {next(iter(self.dropped))} if self.dropped else _ends_of(held, max), points
        if is_match:
            self.score(winner, losers)
        return winner, losers

    def score(self, winner, losers):
        by_place, points = self.file.score.by_place, self.round_points
        if by_place or self.file.deal.exchange:
            self.finishers = [self.entries.popleft()[1] for _ in self.seats]
            last = self.finishers[-1]
            assert self.finishers == self.ranked(winner, last if last in losers else None, self.behind_in_round)
        if by_place:
            for seat, score in zip(self.finishers, by_place, strict=False):
                self.totals[seat] += score
            return
        for seat in self.seats:
            if self.file.score.to == "holder":
                self.totals[seat] += points[seat]
            elif seat != winner:
                self.totals[winner] += points[seat]
        for seat in (seat for seat in self.out if self.out[seat] == "went out"):
            self.totals[seat] -= next((some for some in self.file.score.take_off if some <= self.totals[seat]), 0)
