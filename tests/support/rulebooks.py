"""The five rulebooks as plain procedures, written apart from the game files and the engine."""

from collections import Counter

from support.referee import Referee


def number(face):
    return int(face.get("number")) if face.card == "number" else None


class SuperDonkey(Referee):
    descending = released = False
    demand = None

    def open(self):
        self.turn_up(number, returned="aside_returns" in self.variants)

    def sets_play(self, face):
        if face.card != "number" and "any_special_releases" in self.variants and self.at_edge():
            self.released = True
        return face.card == "number"

    def new_top(self, face):
        self.top, self.released = face, False

    def at_edge(self):
        return self.top and number(self.top) == (1 if self.descending else 10)

    def legal_number(self, face):
        if not number(face) or not self.top or self.released:
            return number(face)
        if self.at_edge() and "equal_at_edge" not in self.variants:
            return False
        return number(face) <= number(self.top) if self.descending else number(face) >= number(self.top)

    def equal_numbers(self):
        return self.held(lambda face: number(face) == number(self.top))

    def add_to_set(self):
        while self.lay_one_of(self.equal_numbers(), optional=True):
            pass

    def palette(self, card):
        def eligible(face):
            cold = (card.get("warmth") or face.get("colour")) in ("cold", "blue", "green")
            return number(face) and (card.card == "full_palette" or (number(face) <= 5) == cold)

        first = self.lay_one_of(self.held(eligible))
        colour = "number" if "colour_per_number" in self.variants else "colour"
        while first and self.lay_one_of(self.held(lambda f: eligible(f) and f.get(colour) == first.get(colour))):
            pass
        return first

    def face_penalty(self, card):
        answers = ["lady_donkey", "super_donkey"] if card == "donkey" else ["lady_donkey"]
        answer = self.lay_one_of(self.held(lambda face: face.card in answers), optional=True)
        if not answer:
            self.draw(self.numbers[f"{card}_draw"])
            if "penalty_keeps_turn" in self.variants:
                self.usual_turn()
        elif answer.card == "super_donkey":
            self.demand = answer
        else:
            self.again, other = True, self.seat
            while (other := self.after(other)) != self.seat:
                self.draw(self.numbers["lady_draw"], other)

    def usual_turn(self):
        numbers = self.held(self.legal_number)
        specials = self.held(lambda face: face.card not in ("number", "lady_donkey"))
        face = self.lay_one_of(numbers | specials, optional="specials_optional" in self.variants and not numbers)
        match face and face.card:
            case None:
                self.draw(self.numbers["stuck_draw"])
            case "number":
                self.add_to_set()
            case "hot_cat":
                self.discards = Counter([face] if "hot_cat_stays" in self.variants else [])
                self.top, self.descending = None, False
                if not self.lay_one_of(self.held(number)):
                    self.draw(self.numbers["stuck_draw"])
            case "reverse":
                self.way = -self.way
            case "flip":
                self.descending = not self.descending
            case "stop":
                self.skip = True
            case "lightning":
                self.lay_one_of(self.held(number), optional=True)
            case "full_palette" | "half_palette" if "palette_for_self" in self.variants:
                self.palette(face)
            case _:
                self.demand = face

    def turn(self):
        demand, self.demand, self.skip, self.again = self.demand, None, False, False
        card = demand.card if demand else ""
        if card in ("donkey", "super_donkey"):
            self.face_penalty(card)
        elif card == "freeze" and self.top:
            if self.lay_one_of(self.equal_numbers()):
                self.add_to_set()
            else:
                self.draw(self.numbers["stuck_draw"])
        elif "palette" not in card or not self.palette(demand):
            self.usual_turn()
        while self.topping_up and self.hand.total() < self.rules.file.hand_size:
            self.draw(1)
        if not self.hand.total():
            self.winner = self.seat if self.winner is None else self.winner
            self.playing.remove(self.seat)
            if len(self.playing) <= 1 or "first_out_ends" in self.variants:
                return True
        self.hear_call()
        if not (self.again and self.seat in self.playing):
            self.pass_turn(self.skip)
        return False


class Chickado(Referee):
    def open(self):
        self.emptied = Counter()
        self.turn_up(number)

    def sets_play(self, face):
        return face.card in ("number", "chickado")

    def legal(self, face):
        if face.card in ("plus", "fox"):
            return self.hand.total() > 1
        if face.get("kind") == {"egg": "chick", "chick": "hen", "hen": "egg"}[self.top.get("kind")]:
            return True
        return self.of_kind(face) and number(self.top) and number(face) > number(self.top)

    def of_kind(self, face):
        return number(face) and face.get("kind") == self.top.get("kind")

    def lay_run(self):
        steps = {1, -1} if "runs_both_ways" in self.variants else {1}
        while True:
            last = number(self.top)
            following = {face for face in self.held(self.of_kind) if number(face) - last in steps}
            if not self.lay_one_of(following, optional=True):
                return
            steps = {number(self.top) - last}

    def dump_kind(self):
        first = True
        while faces := self.held(self.of_kind):
            if not self.lay_one_of({min(faces, key=number)} if "dump_ascending" in self.variants else faces, first):
                return
            first = False

    def turn(self):
        options = self.held(self.legal)
        face = self.lay_one_of(options, "actions_optional" in self.variants and not any(map(number, options)))
        match face and face.card:
            case None:
                self.draw(self.numbers["stuck_draw"])
            case "number":
                self.lay_run()
            case "chickado":
                self.dump_kind()
            case "plus":
                return False
            case "fox":
                self.discards[face] -= 1
                self.pass_hands((1, -1)[self.pick(2)])
        if not self.hand.total() and self.emptied[self.seat] < len(self.numbers["refills"]):
            self.draw(self.numbers["refills"][self.emptied[self.seat]])
            self.emptied[self.seat] += 1
            return self.pass_turn()
        return self.end_turn()


class CrazyEights(Referee):
    def open(self):
        self.turn_up(lambda face: face.get("rank") != "8")
        self.suit = self.top.get("suit")

    def legal(self, face):
        return face.get("suit") == self.suit or face.get("rank") in ("8", self.top.get("rank"))

    def turn(self):
        free = "free_draw" in self.variants
        face = self.lay_one_of(self.held(self.legal), free)
        if not face:
            self.draw(self.numbers["stuck_draw"])
            face = self.lay_one_of(self.held(self.legal), free)
        if face:
            self.suit = self.rules.attributes["suit"][self.pick(4)] if face.get("rank") == "8" else face.get("suit")
        return self.end_turn()


class _ColourGame(Referee):
    owed = 0

    def new_top(self, face):
        self.top, self.colour = face, face.get("colour")

    def name_colour(self):
        self.colour = self.rules.attributes["colour"][self.pick(4)]

    def matches(self, face):
        same_symbol = (face.card, number(face)) == (self.top.card, number(self.top))
        return face.get("colour") in (None, self.colour) or same_symbol


class Uno(_ColourGame):
    stacked = False

    def open(self):
        self.turn_up(lambda face: face.card != "wild_draw_four")
        self.new_top(self.top)
        if self.top.card == "wild":
            self.name_colour()
        elif self.top.card == "reverse":
            self.way, self.seat = -1, len(self.hands) - 1
        elif self.top.card != "number" and self.punish(self.top, 0):
            self.pass_turn()

    def punish(self, face, victim):
        """Whether the victim loses the turn."""
        cards = {"draw_two": self.numbers["draw_two"], "wild_draw_four": self.numbers["draw_four"]}.get(face.card)
        if cards is not None and "stacking" in self.variants:
            self.owed, self.stacked = self.owed + cards, True
            return False
        self.draw(cards or 0, victim)
        return True

    def legal(self, face):
        blocked = face.card == "wild_draw_four" and self.held(lambda other: other.get("colour") == self.colour)
        return self.matches(face) and not blocked

    def usual_turn(self):
        optional = "must_play" not in self.variants
        face = self.lay_one_of(self.held(self.legal), optional)
        while not face and (drawn := self.draw(self.numbers["stuck_draw"])):
            playable = set(filter(self.legal, drawn))
            if playable or "draw_until_playable" not in self.variants:
                return self.lay_one_of(playable, optional)
        return face

    def turn(self):
        stacked, self.stacked = self.stacked, False
        if stacked:
            face = self.lay_one_of(self.held(lambda face: face.card == self.top.card), optional=True)
            if not face:
                self.draw(self.owed)
                self.owed = 0
        else:
            face = self.usual_turn()
        card, skip = face and face.card, False
        if card in ("wild", "wild_draw_four"):
            self.name_colour()
        if card in ("skip", "draw_two", "wild_draw_four") or (card == "reverse" and len(self.hands) == 2):
            skip = self.punish(face, self.after(self.seat))
        elif card == "reverse":
            self.way = -self.way
        elif card == "number" and "seven_zero" in self.variants and self.hand.total():
            if number(face) == 0:
                self.pass_hands(self.way)
            elif number(face) == 7:
                other = self.pick(len(self.hands) - 1)
                self.hands[self.seat], self.hands[other] = self.hands[other], self.hand
        return self.end_turn(skip)


class Taki(_ColourGame):
    facing = False

    def open(self):
        self.turn_up(lambda face: face.get("colour"))
        self.new_top(self.top)

    def legal(self, face):
        return self.top.card == "king" or self.matches(face) or (face.card, self.top.card) == ("taki", "super_taki")

    def lay_legal(self, optional=False):
        beneath = self.colour
        face = self.lay_one_of(self.held(self.legal), optional)
        if face and face.card == "super_taki" and beneath:
            self.colour = beneath
        elif face and face.card in ("super_taki", "change_colour"):
            self.name_colour()
        if face:
            self.act(face)
        elif not optional:
            self.draw(self.numbers["stuck_draw"])

    def act(self, face):
        match face.card:
            case "stop":
                self.skip = True
            case "change_direction":
                self.way = -self.way
            case "plus_two":
                self.owed, self.facing = self.owed + self.numbers["plus_two_draw"], True
            case "plus":
                self.lay_legal()
            case "king":
                self.lay_legal(optional=True)
            case "taki" | "super_taki":
                while self.lay_one_of(self.held(lambda other: other.get("colour") == self.colour), optional=True):
                    pass
                if self.top.card not in ("taki", "super_taki"):
                    self.act(self.top)

    def turn(self):
        facing, self.facing, self.skip = self.facing, False, False
        if not facing:
            self.lay_legal()
            return self.end_turn(self.skip)
        answer = self.lay_one_of(self.held(lambda face: face.card in ("plus_two", "king")), optional=True)
        if not answer:
            self.draw(self.owed)
        if not answer or answer.card == "king":
            self.owed = 0
        if answer:
            self.act(answer)
        return self.end_turn(self.skip)


RULEBOOKS = {"super-donkey": SuperDonkey, "chickado": Chickado, "crazy-eights": CrazyEights, "uno": Uno, "taki": Taki}
