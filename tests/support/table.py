"""A rigged deal that a test plays turn by turn. Cards are given by their labels, with commas between them."""

import copy
from collections import Counter

import numpy as np

from fairdeck.sim.engine.codes import DECISION, DESCENDING, END_TURN, NAMED, OVER, TOP_SHIFT, USUAL_TURN, Op, Prompt
from fairdeck.sim.engine.layout import fill_sets
from fairdeck.sim.play.offers import offers
from fairdeck.sim.play.stepping import run_step, start_game, take_option
from fairdeck.sim.tables.program import program_for
from support.games import setup_of


def cards(text):
    return sorted(label.strip() for label in text.split(",") if label.strip())


def members(words):
    return np.flatnonzero(np.unpackbits(np.ascontiguousarray(words).view(np.uint8), bitorder="little")).tolist()


def set_hand(state, seat, faces):
    state["copies"][seat] = np.bincount(np.array(faces, int), minlength=len(state["gone"]))
    state["hand_size"][seat] = len(faces)
    fill_sets(state["held"][seat], state["copies"][seat] > 0)


class Table:
    """Seat 1 is to play on `top`. Seats count from 1. Calls are never missed and nobody tops up, unless asked."""

    def __init__(self, game, top, *hands, pile="", discards="", variant="", opening=False, top_up=False, **settings):
        settings = {key.replace("__", "."): value for key, value in settings.items()}
        setup = setup_of(game, len(hands), variants=variant.split(), settings=settings)
        self.rules, self.program = setup.rules, program_for(setup.rules)
        self.labels = [face.label for face in self.rules.faces]
        self.state, self.tables, _ = setup.lay_table()
        state, (face,) = self.state, self._faces(top)
        start_game(state, self.tables, 1, 0)
        state["watched"], state["gone"][:], state["top_up_to"] = False, 0, self.tables["top_up_to"] * top_up
        if "rules.call_miss_chance" not in settings:
            state["miss_chance"][:] = 0
        for seat, hand in enumerate(hands):
            set_hand(state, seat, self._faces(hand))
        for heap, size, faces in (("pile", "pile_size", pile), ("discards", "discard_size", f"{discards},{top}")):
            state[size] = len(self._faces(faces))
            state[heap][: state[size]] = self._faces(faces)
        state["table"], state["last_laid"] = self.tables["faces"][face]["puts"], face
        self.at, state["to_copy"], state["dry_turns"] = self.program.openings[face], face, -bool(cards(pile))
        if not opening:
            self.at, state["turns"], state["upcoming"] = USUAL_TURN, 1, 1 % len(hands)

    def _faces(self, text):
        return [self.labels.index(label) for label in cards(text)]

    def _run(self):
        """Up to a decision, whose options it gives by name, or to the start of the next turn."""
        while self.at != OVER:
            step = self.program.steps[self.at]
            following = run_step(self.state, self.tables, self.at)
            if following == DECISION:
                faces = {self.labels[face]: face for face in members(self.state["options"])}
                named = [offer for offer in offers(self.rules, self.state, self.at) if not offer.is_card]
                return faces | {self._name(step, offer): offer.number for offer in named}
            ended, self.at = self.at == END_TURN or step.op in (Op.FIRST_TURN, Op.END_ROUND), following
            if ended and self.at != self.program.last_step:
                break
        return {}

    def _name(self, step, offer):
        if step.op == Op.LAY and offer.number == NAMED:
            return {Prompt.TURN: "draw", Prompt.ANSWER: "take"}.get(step.prompt, "done")
        if step.op == Op.PICK_PLAYER:
            return f"opponent {offer.number - NAMED + 1}"
        return offer.subject if step.op == Op.NAME else offer.name

    def _take(self, choices):
        for choice in choices:
            options = self._run()
            assert choice in options
            self.at = take_option(self.state, self.tables, self.at, options[choice])

    def offers(self, *choices):
        """The options after these choices, which are then taken back."""
        trial = copy.copy(self)
        trial.state = self.state.copy()
        trial._take(choices)
        return sorted(trial._run())

    def turn(self, *choices):
        """Play one whole turn, which must have exactly these decisions."""
        self._take(choices)
        assert self._run() == {}
        return self

    def hand(self, seat):
        return sorted(Counter(dict(zip(self.labels, self.state["copies"][seat - 1].tolist(), strict=False))).elements())

    @property
    def sizes(self):
        return self.state["hand_size"][: self.rules.players].tolist()

    @property
    def totals(self):
        return self.state["totals"][: self.rules.players].tolist()

    @property
    def seat(self):
        return int(self.state["seat"]) + 1

    @property
    def top(self):
        top = self.program.matching.tops[self.state["table"] >> TOP_SHIFT]
        return top and top.label

    @property
    def descending(self):
        return bool(self.state["table"] & DESCENDING)

    @property
    def discards(self):
        return sorted(self.labels[face] for face in self.state["discards"][: self.state["discard_size"]])

    @property
    def gone(self):
        return sorted(Counter(dict(zip(self.labels, self.state["gone"].tolist(), strict=False))).elements())

    @property
    def result(self):
        """The winner, the loser, and whether the game is over."""
        return int(self.state["winner"]) + 1 or None, int(self.state["loser"]) + 1 or None, bool(self.state["finished"])
