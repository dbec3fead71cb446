"""What one seat can see of a game: its own hand, and all that lies open."""

from dataclasses import dataclass
from typing import Any

from fairdeck.sim.engine.codes import DESCENDING, OVER, RELEASED, TOP_SHIFT, Op, Out, Prompt
from fairdeck.sim.engine.layout import State
from fairdeck.sim.play.replay import by_seat, hand_of, last_play, place_of, to_shed
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.tables.program import program_for


@dataclass(frozen=True)
class Sight:
    """Seats count from 1, and a card is its face's number."""

    seat: int
    hand: tuple[int, ...]
    turn: int
    to_play: int | None
    top: int | None
    named: str | None  # the value that the top card was given
    discards: tuple[int, ...]  # the last laid comes last
    pile: int
    hand_sizes: tuple[int, ...]
    to_shed: tuple[int, ...]  # with every refill still to come
    out: tuple[int, ...]
    clockwise: bool
    descending: bool
    released: bool
    penalty: int  # that the seat to play is facing
    quit: tuple[int, ...]  # this and the next are among those that are out
    knocked_out: tuple[int, ...]
    lost_turns: tuple[int, ...]  # that each seat has yet to sit out
    round: int
    totals: tuple[int, ...]  # only in a match
    last_play: tuple[int, ...]  # the play to beat
    passed: tuple[int, ...]  # the seats that have no turn on that play any more
    places: dict[str, list[list[int | None]]]  # by seat; None for a card that this seat cannot see

    def plain(self, rules: Rules) -> dict[str, Any]:
        """With lists, and cards by their labels."""

        def label(face: int | None) -> str | None:
            return None if face is None else rules.faces[face].label

        own = {name: list(value) if isinstance(value, tuple) else value for name, value in vars(self).items()}
        cards = {name: list(map(label, own[name])) for name in ("hand", "discards", "last_play")}
        places = {name: [list(map(label, faces)) for faces in seats] for name, seats in self.places.items()}
        return own | cards | {"top": label(self.top), "places": places}


def named_value(rules: Rules, top: int) -> str | None:
    """For a top that is a face with a value named on it."""
    face = program_for(rules).matching.tops[top]
    return face.get(rules.file.cards[face.card].shows) if face and top > len(rules.faces) else None


def _passed(rules: Rules, state: State) -> tuple[int, ...]:
    if not (rules.file.turn.tricks and state["table"] >> TOP_SHIFT) or state["finished"]:
        return ()
    has_laid = state["cards_laid"] != state["laid_before_turn"]
    seats = int(state["seats_in"] & (state["locked"] if has_laid else ~state["waiting"]))
    return tuple(n + 1 for n in range(rules.players) if seats >> n & 1 and n != state["last_to_lay"])


def _places(rules: Rules, state: State, seat: int) -> dict[str, list[list[int | None]]]:
    return {
        name: [
            [
                face if place.is_seen(by_owner=owner + 1 == seat) else None
                for face in place_of(rules, state, owner, name)
            ]
            for owner in range(rules.players)
        ]
        for name, place in rules.places.items()
    }


def sight_of(rules: Rules, state: State, at: int, seat: int) -> Sight:
    program, table, players = program_for(rules), int(state["table"]), rules.players
    top, step = table >> TOP_SHIFT, program.steps[at]
    is_facing = step.op == Op.PAY_PENALTY or step.prompt == Prompt.ANSWER
    return Sight(
        seat,
        hand_of(rules, state, seat - 1),
        int(state["turns"]),
        None if at == OVER else int(state["seat"]) + 1,
        int(program.matching.top_face[top]) if top else None,
        named_value(rules, top),
        tuple(state["discards"][: state["discard_size"]].tolist()),
        int(state["pile_size"]),
        tuple(state["hand_size"][:players].tolist()),
        to_shed(rules, state),
        tuple(n + 1 for n in range(players) if state["is_out"][n]),
        not state["direction"],
        bool(table & DESCENDING),
        bool(table & RELEASED),
        int(state["owed"]) if is_facing else 0,
        tuple(n + 1 for n in range(players) if state["is_out"][n] == Out.QUIT),
        tuple(n + 1 for n in range(players) if state["is_out"][n] == Out.KNOCKED_OUT),
        by_seat(rules, state, "lost_turns"),
        max(int(state["rounds"]) + (not state["finished"] and not state["endless_match"]), 1),
        by_seat(rules, state, "totals") if rules.is_match else (),
        last_play(rules, state),
        _passed(rules, state),
        _places(rules, state, seat),
    )
