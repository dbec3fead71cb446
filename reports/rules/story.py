"""A replayed game, told so that it can be followed with real cards."""

import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from fairdeck.reports.language import words
from fairdeck.sim.engine.codes import DESCENDING, OVER, RELEASED, TOP_SHIFT, Event, Op, Prompt
from fairdeck.sim.messages import Listed, Message, Text, sentences
from fairdeck.sim.play.replay import Ending, Move
from fairdeck.sim.play.sight import named_value
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.faces import face_names, value_names
from fairdeck.sim.tables.meanings import MEANINGS
from fairdeck.sim.tables.program import program_for

_GAINS = (Event.DEALT, Event.DREW, Event.PENALISED, Event.TOPPED_UP, Event.REFILLED, Event.FINED)
_PRIVATE = (*_GAINS, Event.GAVE, Event.RECEIVED, Event.SHUFFLED_IN)
_WITH_CARDS = (
    *(*_PRIVATE, Event.LAID, Event.OPENED, Event.TURNED_UP, Event.DISCARDED, Event.BLOCKED, Event.DROPPED),
    *(Event.PICKED_UP, Event.MADE_TO_PICK_UP, Event.DEALT_ASIDE, Event.LAID_OUT, Event.TURNED_OVER),
)
# A turn with none of these is a pass.
_ACTS = (Event.LAID, Event.DREW, Event.PENALISED, Event.WAIVED, Event.AT_LIMIT, Event.QUIT, Event.PICKED_UP)
_AFTER_THE_PLAY = (
    *(Event.TOPPED_UP, Event.EMPTIED, Event.WENT_OUT, Event.MISSED_CALL),
    *(Event.SKIPPED, Event.MISSED_TURN, Event.ROUND_WON, Event.TRICK_WON),
)


# Cards that are laid or drawn around these steps are told together.
_UNSEEN = (Op.GO_AGAIN, Op.COUNT, Op.REPEAT)


def seat_name(seat: int) -> Message:
    return Message("replay-seat", seat=seat)


def is_deed(move: Move) -> bool:
    """One that is told alike of a seat and of a named player."""
    return move.kind > Event.CALLED and move.kind != Event.SCORED


def deed(rules: Rules, move: Move, cards: Text, name: Text, name_of: Callable[[int], Text]) -> Message:
    turns, other = Message("common-turns", count=move.value), name_of(move.value + 1)
    key = f"replay-did-{move.kind.name.lower()}"
    place = rules.place_names(move.place) if move.place else move.value + 1  # where cards lie, or where a seat finishes
    return Message(key, name=name, other=other, cards=cards, count=move.value, turns=turns, place=place)


def _numbers(by_seat: Sequence[int]) -> Listed:
    return Listed(map(str, by_seat), "comma")


@dataclass(frozen=True)
class Start:
    """How things stand as a turn begins."""

    top: Text
    duty: Text  # a sentence on the penalty or demand that the player faces, if any
    hand: Text
    to_shed: tuple[int, ...]


@dataclass(frozen=True)
class Happening:
    """One line of the story. Cards that move together make one."""

    turn: int  # 0 is the deal
    seat: int  # from 1
    event: str
    cards: list[str]  # by their labels, which are the same in every language
    text: Text
    start: Start | None = None  # of the line that opens a turn
    moves: Sequence[Move] = ()  # those that it tells

    def summary(self) -> dict[str, Any]:
        return {"turn": self.turn, "seat": self.seat, "event": self.event, "cards": self.cards, "text": str(self.text)}


class _Teller:
    def __init__(self, rules: Rules, seen_by: int | None) -> None:
        self.rules, self.program, self.seen_by = rules, program_for(rules), seen_by
        self.names = [words(face_names(rules.file, face)) for face in rules.faces]  # once, for speed
        self.last_laid: Text = ""
        self.demanding: Text = ""
        self.lasting: tuple[int, Text] = (OVER, "")  # a demand on every player: its step, and its card
        self.this_turn: set[Event] = set()
        self.next_seat: int | None = None  # whose turn follows it
        self.out: set[int] = set()

    def hides(self, move: Move) -> bool:
        """Another seat's hand and draws are its own business, and so is a card that it could have laid."""
        if move.place and self.seen_by:
            is_own = self.seen_by == move.seat + 1
            return not (
                self.rules.places[move.place].is_seen(by_owner=is_own) or (is_own and move.kind == Event.LAID_OUT)
            )
        return self.seen_by not in (None, move.seat + 1) and move.kind in (*_PRIVATE, Event.TURN, Event.DECLINED)

    def unseen(self, move: Move, count: int, turn: int) -> Iterator[Happening]:
        event, seat = move.kind.name.lower(), move.seat + 1
        if move.kind == Event.TURN:
            start = replace(self.start(move), hand="")
            opening = Message("replay-turn", turn=str(turn), seat=seat, top=start.top)
            yield Happening(turn, seat, event, [], sentences(opening, start.duty), start)
        elif move.kind != Event.DECLINED:
            cards = Message("common-cards", count=count)
            yield Happening(turn, seat, event, [], self.plainly(move, cards))

    def plainly(self, move: Move, cards: Text) -> Message:
        if is_deed(move):
            return deed(self.rules, move, cards, Message("common-seat", seat=move.seat + 1), seat_name)
        return Message(f"replay-event-{move.kind.name.lower()}", seat=move.seat + 1, cards=cards, count=move.value)

    def listing(self, faces: Sequence[int]) -> Text:
        return Listed((self.names[face] for face in faces), "comma") or Message("replay-nothing")

    def named(self, top: int) -> Text:
        """The value named for the top card, if any."""
        value = named_value(self.rules, top)
        return value_names(self.rules.file, value) if value else ""

    def top_card(self, top: int) -> Text:
        return self.names[self.program.matching.top_face[top]] if top else Message("replay-no-top")

    def table(self, table: int, last_play: Sequence[int]) -> Text:
        top = table >> TOP_SHIFT
        card = self.top_card(top)
        if last_play[1:]:
            card = Message("replay-top-of-play", card=card, cards=self.listing(last_play))
        if self.named(top):
            card = Message("replay-top-named", card=card, value=self.named(top))
        if self.rules.has_order:
            card = Message("replay-top-order", card=card, descending=bool(table & DESCENDING))
        return Message("replay-top-released", card=card) if table & RELEASED else card

    def start(self, move: Move) -> Start:
        is_lasting = move.value == self.lasting[0]
        duties = {
            Prompt.ANSWER: Message("replay-faces-penalty", card=self.demanding),
            Prompt.BOUND: Message("replay-bound", card=self.lasting[1] if is_lasting else self.demanding),
            Prompt.JUMP: Message("replay-jumps"),
        }
        duty = duties.get(self.program.steps[move.value].prompt, "")
        return Start(self.table(move.table, move.last_play), duty, self.listing(move.hand), move.to_shed)

    def turn(self, move: Move, number: int) -> Text:
        start = self.start(move)
        opening = Message("replay-turn", turn=str(number), seat=move.seat + 1, top=start.top)
        return sentences(opening, start.duty, Message("replay-holds", cards=start.hand))

    def penalty(self, move: Move) -> Text:
        steps = self.program.steps
        paying = steps[steps[steps[move.value].otherwise].otherwise]
        if not move.owed and paying.op != Op.PAY_TURNS and self.rules.file.turn.after_penalty != "pass":
            return Message("replay-free-penalty", card=self.last_laid)
        cost = Message("common-cards", count=move.owed) if move.owed else Message("replay-a-turn")
        if paying.op == Op.PAY_TURNS:
            cost = Message("rulebook-lost-turns", count=max(move.owed, 1))
        elif paying.until and move.owed:
            cost = Message("replay-until", cards=cost)
        skips = self.this_turn & {Event.SKIPPED, Event.MISSED_TURN, Event.GOES_NEXT, Event.ROUND_WON}
        if skips or self.next_seat in (None, move.seat):  # it is not the next player who meets it, if anyone does
            return Message("replay-penalty-waits", cost=cost)
        return Message("replay-penalty-next", cost=cost)

    def declined(self, move: Move) -> Text:
        step = self.program.steps[move.value]
        prompt = step.prompt.name.lower()
        if step.op == Op.LAY and step.second != OVER:  # a choice even for a player with no card to lay
            prompt = "challenge" if step.prompt == Prompt.ANSWER else "quit"
        return Message("replay-declined", seat=move.seat + 1, prompt=prompt)

    def effect(self, move: Move) -> Text | None:
        step = self.program.steps[move.value]
        meaning = MEANINGS[step.op]
        if step.op == Op.BIND_ALL:
            self.lasting = step.otherwise, self.last_laid
        elif meaning.turns == "binds":
            self.demanding = self.last_laid
            return self.penalty(move) if meaning.told else None
        if not meaning.told or (meaning.turns == "again" and Event.WENT_OUT in self.this_turn):
            return None
        seat = (move.seat - 1) % self.rules.players if step.op == Op.START_LAST else move.seat
        descending, beneath = bool(move.table & DESCENDING), bool(step.amount)
        return Message(meaning.told, seat=seat + 1, card=self.last_laid, descending=descending, beneath=beneath)

    def nobody_out(self, move: Move) -> Text:
        rules = self.rules
        why = "quit" if len(self.out) == rules.players else "pile" if rules.file.turn.empty_pile == "end" else "idle"
        counted = "" if rules.is_match else Message("replay-counted", points=_numbers(move.points))  # else as scored
        winner = self.plainly(move, "") if rules.round_winner_matters else ""
        return sentences(Message("replay-nobody-out", why=why), counted, winner)

    def tell(self, move: Move, faces: Sequence[int], turn: int) -> Text | None:
        seat, cards = move.seat + 1, self.listing(faces)
        match move.kind:
            case Event.TURN:
                return self.turn(move, turn)
            case Event.LAID | Event.OPENED:
                self.last_laid = self.names[faces[-1]]
            case Event.TURNED_UP:
                return Message("replay-turned-up", cards=cards, aside=self.rules.file.opening.others == "set aside")
            case Event.DECLINED:
                return self.declined(move)
            case Event.EFFECT:
                return self.effect(move)
            case Event.NAMED:
                by_other = self.program.card(self.program.matching.top_face[move.value]).named_by != "self"
                key = "replay-named-by" if by_other else "replay-named"
                return Message(key, card=self.top_card(move.value), value=self.named(move.value), seat=seat)
            case Event.PASSED_HANDS:
                return Message("replay-passed-over" if self.out else "replay-passed-hands", right=bool(move.value))
            case Event.WENT_OUT | Event.QUIT | Event.KNOCKED_OUT:
                self.out.add(move.seat)
            case Event.ROUND_WON if move.points:
                return self.nobody_out(move)
            case Event.NEW_ROUND:
                self.out.clear()
            case Event.SCORED:
                key = "replay-scored-places" if self.rules.scores_places else "replay-scored"
                return Message(key, points=_numbers(move.points), totals=_numbers(move.totals))
            case Event.SWAPPED_HANDS:
                return Message("replay-swapped-hands", seat=seat, other=move.value + 1)
        return self.plainly(move, cards)


def _told(teller: _Teller, moves: list[Move], turn: int) -> Iterator[Happening]:
    for (kind, seat, _), group in itertools.groupby(moves, lambda move: (move.kind, move.seat, move.place)):
        together = list(group)
        has_cards = kind in _WITH_CARDS
        for move in together[:1] if has_cards else together:
            faces = [one.value for one in together] if has_cards else move.hand
            if teller.hides(move):
                yield from teller.unseen(move, len(faces), turn)
            elif text := teller.tell(move, faces, turn):
                labels = [teller.rules.faces[face].label for face in faces]
                start = teller.start(move) if kind == Event.TURN else None
                yield Happening(
                    turn, seat + 1, kind.name.lower(), labels, text, start, together if has_cards else [move]
                )


def happenings(
    rules: Rules, moves: list[Move], seen_by: int | None = None, *, is_whole: bool = True
) -> Iterator[Happening]:
    """All of it, or what one seat sees. Unless the game `is_whole`, its last turn is still going on."""
    teller = _Teller(rules, seen_by)
    steps = teller.program.steps
    moves = [move for move in moves if move.kind != Event.EFFECT or steps[move.value].op not in _UNSEEN]
    starts = [0, *(at for at, move in enumerate(moves) if move.kind == Event.TURN), len(moves)]
    for turn, (start, stop) in enumerate(itertools.pairwise(starts)):
        own = moves[start:stop]
        teller.this_turn = {move.kind for move in own}
        teller.next_seat = moves[stop].seat if turn and stop < len(moves) else None
        play = list(itertools.takewhile(lambda move: move.kind not in _AFTER_THE_PLAY, own))
        yield from _told(teller, play, turn)
        if turn and (is_whole or stop < len(moves)) and not any(move.kind in _ACTS for move in play):
            seat = play[0].seat + 1
            yield Happening(turn, seat, "passed", [], Message("replay-passed", seat=seat))
        yield from _told(teller, own[len(play) :], turn)


def ending_words(end: Ending) -> Text:
    return sentences(
        Message("replay-ends", finished=end.finished, turns=Message("common-turns", count=end.turns)),
        Message("replay-endless-turn") if end.endless_turn else "",
        Message("replay-endless-match") if end.endless_match else "",
        Message("replay-match", rounds=end.rounds, totals=_numbers(end.totals)) if end.totals else "",
        Message("replay-by-lot") if end.tied else "",
        Message("replay-wins", seat=end.winner) if end.winner else Message("replay-no-winner"),
        Message("replay-is-last", seat=end.loser) if end.loser else "",
        Message("replay-finishers", seats=_numbers(end.finishers)) if end.finishers[3:] else "",
    )


def story(rules: Rules, moves: list[Move], end: Ending) -> dict[str, Any]:
    return {
        "winner": end.winner,
        "loser": end.loser,
        "turns": end.turns,
        "finished": end.finished,
        "redeals": end.redeals,
        **({"rounds": end.rounds, "totals": list(end.totals)} if end.totals else {}),
        **({"finishers": list(end.finishers)} if end.finishers else {}),
        "ending": str(ending_words(end)),
        "events": [one.summary() for one in happenings(rules, moves)],
    }


def story_lines(told: dict[str, Any]) -> Iterator[str]:
    if told["redeals"]:
        yield str(Message("replay-redeals", count=told["redeals"]))
    within_turn = False
    for event in told["events"]:
        within_turn &= event["event"] not in ("turn", "round_won")
        yield f"    {event['text']}" if within_turn else event["text"]
        within_turn |= event["event"] == "turn"
    yield told["ending"]
