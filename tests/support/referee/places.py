"""Cards in front of the players, the choices before play, and the order of finishing."""

from support.referee.turns import Turns


class Places(Turns):
    def deal_places(self, seat):
        for name, place in self.places.items():
            own = self.file.places[name]
            for _ in range(0 if own.chosen else self.amount(own.cards)):
                place[seat][self.take(self.pile, self.expect("dealt aside", seat))] += 1

    def placed(self, *, chosen):
        return sum(self.amount(place.cards) for place in self.file.places.values() if place.chosen == chosen)

    def hand_over(self, giver, receiver, highest):
        heights = {face: (self.height(face, highest) or 1024) if highest else 0 for face in self.hands[giver]}
        face = self.decide(giver, {face for face in heights if heights[face] == max(heights.values())})
        self.hands[receiver][self.take(self.hands[giver], face)] += 1

    def before_play(self):
        deal, order = self.file.deal, self.finishers
        for cards, high, low in zip(deal.exchange, order[: len(order) // 2], reversed(order), strict=False):
            for giver, receiver, highest in [(low, high, deal.exchange_highest)] * cards + [(high, low, None)] * cards:
                self.hand_over(giver, receiver, highest)
        for seat in [*self.seats[self.seat :], *self.seats[: self.seat]]:
            for name, place in self.places.items():
                while place[seat].total() < self.amount(self.file.places[name].cards):
                    place[seat][self.take(self.hands[seat], self.decide(seat, self.hands[seat]))] += 1

    def choose_place(self):
        seat = self.seat
        name = next((name for name in self.places if self.places[name][seat].total() and not self.size(seat)), None)
        is_blind = name and self.file.places[name].seen_by == "nobody"
        if is_blind:
            self.hands[seat][self.take(self.places[name][seat], self.expect("turned over", seat))] += 1
        self.in_use = None if is_blind else name

    def ranked(self, winner, loser, behind):
        def place(seat):
            return seat != winner, seat == loser, behind(seat), (seat - winner) % len(self.seats)

        return sorted(self.seats, key=place)

    def behind_in_round(self, seat):
        how = self.out.get(seat)
        if how == "went out":
            return 0, list(self.out).index(seat)
        return (2, -list(self.out).index(seat)) if how == "knocked out" else (1, self.round_points[seat])
