"""A replayed game, told so that it can be followed with real cards."""

import itertools
from collections.abc import Iterable, Iterator
from typing import Any

from fairdeck.analysis.figures import counted
from fairdeck.sim.engine.layout import State
from fairdeck.sim.engine.words import DESCENDING, RELEASED, TOP_SHIFT, Event, Op, Prompt
from fairdeck.sim.play.replay import Move
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.tables.program import program_for

_PENALTIES = (Op.SET_PENALTY, Op.ADD_TO_FACED, Op.ADD_TO_OWN)
_GAINS = {
    Event.DEALT: "is dealt",
    Event.DREW: "draws",
    Event.PENALISED: "draws as a penalty",
    Event.TOPPED_UP: "tops up with",
    Event.REFILLED: "takes a new hand",
    Event.FINED: "draws for the missed call",
}
_PLAIN = {
    Event.WAIVED: "{seat} should draw, but no card is left.",
    Event.RESHUFFLED: "The discards are shuffled into a new pile of {value}.",
    Event.SKIPPED: "{seat} loses a turn.",
    Event.WENT_OUT: "{seat} goes out.",
    Event.MISSED_CALL: "{seat} is down to one card and misses the call.",
    Event.EMPTIED: "{seat} has emptied their hand (time {value}).",
}
_ACTS = (Event.LAID, Event.DREW, Event.PENALISED, Event.WAIVED)  # a turn with none of these is a pass
_AFTER_THE_PLAY = (Event.TOPPED_UP, Event.EMPTIED, Event.WENT_OUT, Event.MISSED_CALL, Event.SKIPPED)
_DECLINED = {
    Prompt.TURN: "chooses not to lay",
    Prompt.ANSWER: "could answer the penalty, but takes it",
    Prompt.BOUND: "chooses not to lay",
    Prompt.DRAWN: "could lay now, but does not",
    Prompt.FOLLOW: "could lay more, but stops",
}


class _Teller:
    def __init__(self, rules: Rules) -> None:
        self.rules, self.program = rules, program_for(rules)
        self.last_laid, self.demanding = "", ""
        self.this_turn: list[Move] = []
        self.next_seat: int | None = None  # whose turn follows it
        self.out: set[int] = set()

    def cards(self, faces: Iterable[int]) -> list[str]:
        return [self.rules.faces[face].label for face in faces]

    def named(self, top: int) -> str:
        """The value named for the top card, if any."""
        face = self.program.matching.tops[top]
        if face is None or top <= len(self.rules.faces):
            return ""
        return face.get(self.rules.file.cards[face.card].shows) or ""

    def top_card(self, top: int) -> str:
        return self.rules.faces[self.program.matching.top_face[top]].label if top else "nothing"

    def table(self, table: int) -> str:
        top = table >> TOP_SHIFT
        words = self.top_card(top)
        if self.named(top):
            words += f" as {self.named(top)}"
        if self.rules.has_order:
            words += " (descending)" if table & DESCENDING else " (ascending)"
        return f"{words} (any card goes)" if table & RELEASED else words

    def turn(self, move: Move, number: int) -> str:
        prompt = self.program.steps[move.value].prompt
        duty = {Prompt.ANSWER: f" Faces the penalty of {self.demanding}.", Prompt.BOUND: f" Bound by {self.demanding}."}
        holding = ", ".join(self.cards(move.hand)) or "nothing"
        return (
            f"Turn {number}, seat {move.seat + 1}, on {self.table(move.table)}.{duty.get(prompt, '')} Holds: {holding}."
        )

    def penalty(self, move: Move) -> str:
        if not move.owed and self.rules.file.turn.after_penalty != "pass":
            return f"{self.last_laid} sets a penalty that costs nothing."
        cost = counted(move.owed, "card") if move.owed else "a turn"
        skips = any(other.kind == Event.SKIPPED for other in self.this_turn)
        if skips or self.next_seat in (None, move.seat):  # it is not the next player who meets it, if anyone does
            return f"A penalty of {cost} is waiting."
        return f"The next player faces a penalty of {cost}."

    def effect(self, move: Move) -> str | None:
        step = self.program.steps[move.value]
        if step.op in (*_PENALTIES, Op.BIND):
            self.demanding = self.last_laid
        if step.op in _PENALTIES:
            return self.penalty(move)
        goes_out = any(other.kind == Event.WENT_OUT for other in self.this_turn)
        order = f"The order is now {'descending' if move.table & DESCENDING else 'ascending'}."
        return {
            Op.START_LAST: f"The direction of play reverses, so the last seat starts: seat {self.rules.players}.",
            Op.REVERSE: "The direction of play reverses.",
            Op.EXTRA_TURN: None if goes_out else f"Seat {move.seat + 1} gets an extra turn.",
            Op.FLIP_ORDER: order,
            Op.SET_ORDER: order,
            Op.RELEASE: "Any card is legal until a new top card is laid.",
            Op.BURN: f"The discards{' beneath it' if step.amount else ''} leave the game.",
            Op.LEAVE_GAME: f"{self.last_laid} leaves the game.",
        }.get(step.op)

    def tell(self, move: Move, cards: list[str], turn: int) -> str | None:
        seat, listing = f"Seat {move.seat + 1}", ", ".join(cards)
        match move.kind:
            case Event.TURN:
                return self.turn(move, turn)
            case Event.LAID | Event.OPENED:
                self.last_laid = cards[-1]
                return f"{seat} lays {listing}." if move.kind == Event.LAID else f"The opening card is {listing}."
            case Event.TURNED_UP:
                fate = "set aside" if self.rules.file.opening.others == "set aside" else "shuffled back"
                return f"Turned up and {fate}: {listing}."
            case Event.DECLINED:
                return f"{seat} {_DECLINED[self.program.steps[move.value].prompt]}."
            case Event.EFFECT:
                return self.effect(move)
            case Event.NAMED:
                return f"{self.top_card(move.value)} counts as {self.named(move.value)}."
            case Event.PASSED_HANDS:
                side = "right (anticlockwise)" if move.value else "left (clockwise)"
                return f"Every hand passes {'to the nearest player on the' if self.out else 'one seat'} {side}."
            case Event.WENT_OUT:
                self.out.add(move.seat)
            case Event.SWAPPED_HANDS:
                return f"{seat} swaps hands with seat {move.value + 1}."
        if move.kind in _GAINS:
            return f"{seat} {_GAINS[move.kind]}: {listing}."
        return _PLAIN[move.kind].format(seat=seat, value=move.value)


def _event(turn: int, seat: int, name: str, cards: list[str], text: str) -> dict[str, Any]:
    return {"turn": turn, "seat": seat + 1, "event": name, "cards": cards, "text": text}


def _told(teller: _Teller, moves: list[Move], turn: int) -> Iterator[dict[str, Any]]:
    """Cards that move together make one event."""
    for (kind, seat), group in itertools.groupby(moves, lambda move: (move.kind, move.seat)):
        together = list(group)
        has_cards = kind in (*_GAINS, Event.LAID, Event.OPENED, Event.TURNED_UP)
        for move in together[:1] if has_cards else together:
            cards = teller.cards([one.value for one in together] if has_cards else move.hand)
            if text := teller.tell(move, cards, turn):
                yield _event(turn, seat, kind.name.lower(), cards, text)


def events(rules: Rules, moves: list[Move]) -> Iterator[dict[str, Any]]:
    teller = _Teller(rules)
    steps = teller.program.steps
    moves = [move for move in moves if move.kind != Event.EFFECT or steps[move.value].op != Op.GO_AGAIN]  # unseen
    starts = [0, *(at for at, move in enumerate(moves) if move.kind == Event.TURN), len(moves)]
    for turn, (start, stop) in enumerate(itertools.pairwise(starts)):
        teller.this_turn = moves[start:stop]
        teller.next_seat = moves[stop].seat if turn and stop < len(moves) else None
        play = list(itertools.takewhile(lambda move: move.kind not in _AFTER_THE_PLAY, teller.this_turn))
        yield from _told(teller, play, turn)
        if turn and not any(move.kind in _ACTS for move in play):
            yield _event(turn, play[0].seat, "passed", [], f"Seat {play[0].seat + 1} passes.")
        yield from _told(teller, teller.this_turn[len(play) :], turn)


def story(rules: Rules, moves: list[Move], end: State) -> dict[str, Any]:
    winner, loser = (int(end[name]) + 1 or None for name in ("winner", "loser"))
    turns = counted(int(end["turns"]), "turn")
    ending = f"The game ends after {turns}." if end["finished"] else f"The game is unfinished after {turns}."
    if end["endless_turn"]:
        ending += " The last turn would not end: its cards keep setting each other off."
    ending += f" Seat {winner} wins." if winner else " Nobody has won."
    ending += f" Seat {loser} is last." if loser else ""
    return {
        "winner": winner,
        "loser": loser,
        "turns": int(end["turns"]),
        "finished": bool(end["finished"]),
        "redeals": int(end["redeals"]),
        "ending": ending,
        "events": list(events(rules, moves)),
    }


def story_lines(told: dict[str, Any]) -> Iterator[str]:
    if told["redeals"]:
        yield f"The cards were dealt again {counted(told['redeals'], 'time')}, for want of an opening card."
    for event in told["events"]:
        within_turn = event["turn"] > 0 and event["event"] != "turn"
        yield f"    {event['text']}" if within_turn else event["text"]
    yield told["ending"]
