"""One turn: what a player may do, and the cards that follow a card."""

from typing import NamedTuple

from fairdeck.sim.rules.conditions import LEGAL
from support.referee.effects import Laid, Penalty
from support.referee.plays import Plays
from support.referee.table import TurnOver


class Demand(NamedTuple):
    face: object


class JumpIn(NamedTuple):
    answering: bool


def _is_forced(must, options):
    tops = (option[-1] if type(option) is tuple else option for option in options)
    return bool(options) and (must if isinstance(must, bool) else any(face.card in must for face in tops))


class Turns(Plays):
    def ask(self, options, must, *more):
        """A face, "decline", or one of `more`."""
        if not options and not more:
            return "decline"
        return self.decide(self.seat, options, *["decline"] * (not _is_forced(must, options)), *more)

    def take_turn(self, duty):
        match duty:
            case Penalty():
                self.face_penalty(duty)
            case Demand(face):
                self.follow(face)
            case JumpIn(answering):
                if options := self.jumping_cards(self.seat):
                    self.played(self.decide(self.seat, options), answering=answering)
            case None:
                self.usual_turn()

    def usual_turn(self):
        def legal(among=None):
            return self.layable(self.seat, lambda face: self.is_legal(face, self.seat) and face in (among or [face]))

        options, quit = self.legal_plays() if self.kinds else legal(), ["quit"] * self.turn.may_quit
        leads = self.turn.tricks and not self.play.top
        may_draw = self.holds(self.turn.draw_when, None, seat=self.seat)
        if may_draw:
            choice = self.ask(options, leads or self.turn.must_lay, *quit)
        else:
            choice = self.decide(self.seat, options, *quit) if options or quit else "decline"
        if choice == "quit":
            self.out[self.seat] = "quit"
        elif type(choice) is tuple:
            self.lay_play(choice)
        elif choice != "decline" or (may_draw and (choice := self.draw_instead(legal))):
            self.played(choice)

    def draw_instead(self, fitting):
        """The card that the player then lays, if any."""
        turn, draws = self.turn, self.amount(self.turn.most_draws) or 10**9
        if turn.pick_up:
            self.pick_up(self.seat)
            raise TurnOver
        for _ in range(draws if turn.draw_until_playable else 1):
            drawn = self.draw(self.seat, self.amount(turn.draw))
            if self.seat in self.out:
                raise TurnOver
            if not drawn or fitting(drawn):
                break
        options = {"pass": set(), "lay drawn": drawn and fitting(drawn), "lay any": fitting()}[turn.after_drawing]
        choice = self.ask(options, turn.must_lay if turn.must_lay_drawn is None else turn.must_lay_drawn)
        return None if choice == "decline" else choice

    def face_penalty(self, penalty):
        def answers(face):
            card = self.card(face)
            return penalty.card in card.answers and self.holds(
                card.answers_when, face, seat=self.seat, penalty=self.owed
            )

        may_challenge = penalty.can_be_challenged and self.suspect in self.playing and self.suspect != self.seat
        options = self.layable(self.seat, answers, guarded=False)
        choice = self.ask(options, self.turn.must_answer, *["challenge"] * may_challenge)
        if choice == "challenge" and self.guilty:
            self.draw(self.suspect, self.owed)
            return self.usual_turn()
        if choice == "challenge":
            self.owed = min(self.owed + self.amount(self.card(penalty.face).challenge.extra), 1024)
        elif choice != "decline":
            return self.played(choice, answering=True, against=(self.owed, self.setter))
        if penalty.effect.of == "turns":
            self.missed_turns[self.seat] = min(self.missed_turns[self.seat] + max(self.owed - 1, 0), 32)
            return None
        self.draw_for(self.seat, self.owed, penalty.effect, penalty.face)
        return self.usual_turn() if self.turn.after_penalty != "pass" and self.seat not in self.out else None

    def jumping_cards(self, seat):
        return self.layable(
            seat, lambda face: self.can_follow(face) and self.holds(self.turn.jump_in.lay, face, seat=seat)
        )

    def is_jumped_on(self, face, answering):
        if not (self.turn.jump_in and self.card(face).becomes_top and self.hands_can_move):
            return False
        for seat in self.round_from(self.seat)[:-1]:
            if self.jumping_cards(seat) and not self.missed_turns[seat]:
                notices = self.comes("decision", seat) and "jump in" in self.entries[0][2][1]
                assert self.amount(self.turn.jump_in.notice_chance) != (not notices)  # 0 or 1 leaves no doubt
                if notices and self.decide(seat, [], "jump in", "decline") == "jump in":
                    self.goes_next, self.waiting, self.skips, self.extra_turns = seat, JumpIn(answering), 0, 0
                    return True
        return False

    def played(self, face, *, answering=False, against=(0, None), after_run=False):
        laid = self.lay(self.seat, face)._replace(penalty=against[0], attacker=against[1])
        self.attacker = laid.attacker
        if self.is_jumped_on(face, answering):
            raise TurnOver
        if self.takes_effect(laid, answering=answering):
            self.then(laid, after_run=after_run)

    def lay_play(self, cards):
        source, kind, self.attacker = self.source(self.seat), self.kind_of(cards), None
        self.discards += [self.take(source, face) for face in cards[:-1]]
        laid = self.lay(self.seat, cards[-1])
        self.last_play = (kind, len(cards)) if self.card(cards[-1]).becomes_top else self.last_play
        self.act(laid, (([], effect) for effect in self.kinds[kind].effects), None)
        self.takes_effect(laid)

    def after_laying(self):
        for rule in self.file.after_laying.values():
            if self.has_laid and self.seat not in self.out and self.holds(rule.when, self.last_laid, seat=self.seat):
                self.act(Laid(self.last_laid, self.play), (([], effect) for effect in rule.effects), None)

    def takes_effect(self, laid, *, answering=False):
        if self.is_blocked(laid.face):
            return False
        self.attacker = laid.attacker
        self.act(laid, self.all_effects(laid.face), laid.face.card, answering=answering)
        return True

    def then(self, laid, *, after_run=False):
        then = self.card(laid.face).then
        if not then or not self.held_as_laid(then.when, laid):
            return
        if then.who == "next":
            self.waiting = Demand(laid.face)
        elif then.who != "self":
            self.lasting = Demand(laid.face), self.seat, then.who == "everyone"
        elif not (after_run and then.count != 1):
            any_legal = [self.rules.condition(way) for way in then.lay] == [LEGAL]
            is_another_go = any_legal and then.acts is True and then.otherwise not in (None, "pass")
            self.follow(laid.face, after_run=after_run and not is_another_go)

    def followers(self, this, test, among=None):
        order = self.card(this).then.lowest_first
        options = self.layable(
            self.seat, lambda face: self.can_follow(face) and test(face) and face in (among or [face])
        )
        if not order:
            return options
        ranks = {face: [*self.rules.attributes[order], None].index(face.get(order)) for face in options}
        ranks = {face: rank % len(self.rules.attributes[order]) for face, rank in ranks.items()}
        return {face for face in options if ranks[face] == min(ranks.values())}

    def follow(self, this, *, after_run=False):
        then = self.card(this).then

        def fitting(among=None):
            return self.followers(
                this, lambda face: any(self.holds(way, face, seat=self.seat, this=this) for way in then.lay), among
            )

        face = self.ask(fitting(), not then.optional)
        if face == "decline":
            otherwise = then.otherwise or ("pass" if then.who == "self" else "usual turn")
            if otherwise == "usual turn":
                return self.usual_turn()
            if otherwise == "pass" or not (face := self.draw_instead(fitting)):
                return None
        if then.acts is True and then.count == 1:
            return self.played(face, after_run=after_run)
        return self.run(this, face)

    def run(self, this, face):
        then, way, cards, unnamed = self.card(this).then, None, 0, False

        def fits(other):
            return all(self.holds(one, other, seat=self.seat, this=this) for one in (way, then.further))

        while face != "decline":
            cards, self.attacker = cards + 1, None
            laid = self.lay(self.seat, face, may_name=cards == then.count)
            unnamed = bool(self.card(face).shows) and cards != then.count if self.card(face).becomes_top else unnamed
            if then.acts == "each":
                self.takes_effect(laid)
            if cards == then.count:
                break
            way = way or next((one for one in then.lay if self.held_as_laid(one, laid, this)), then.lay[-1])
            face = self.ask(self.followers(this, fits), then.count == "all")
        top = self.play.top
        if unnamed and top and self.card(top).shows and self.play.shown is top:
            self.name(self.seat)
        if then.acts is True and self.takes_effect(laid):
            self.then(laid, after_run=True)
