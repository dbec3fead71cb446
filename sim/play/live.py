"""One game, played a decision at a time. Replays, the studio's table and `fairdeck.start` all go through this."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from fairdeck.sim.bots.roster import LADDER, Bot, parse_bot, seat_bots
from fairdeck.sim.bots.search import SearchRoom, new_search_room
from fairdeck.sim.bots.seats import LearnedWeights, pack_seats
from fairdeck.sim.engine.chance import CHOICES
from fairdeck.sim.engine.codes import DECISION, FACE_BITS, NOBODY, OVER, Event
from fairdeck.sim.engine.layout import Array, State
from fairdeck.sim.errors import InputError, suggest
from fairdeck.sim.messages import Message, sentences
from fairdeck.sim.play import stepping
from fairdeck.sim.play.offers import Offer, offers
from fairdeck.sim.play.replay import Ending, Move, by_seat, hand_of, last_play, place_of, to_shed
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.sight import Sight, sight_of
from fairdeck.sim.rules.values import whole


class LiveGame:
    """What `fairdeck.start` returns. docs/python.md lists the names that are public. Seats count from 1."""

    def __init__(
        self,
        setup: Setup,
        index: int,
        *,
        roster: Mapping[str, Bot] = LADDER,
        learn: Callable[[], LearnedWeights] = dict,
        pause_at: float = math.inf,
    ) -> None:
        """`learn` trains a bot that is not at the table. Play pauses for good as the turn `pause_at` begins."""
        self.setup, self._roster, self._learn, self._pause_at = setup, roster, learn, pause_at
        self.state, self._tables, self._seats = setup.lay_table()
        self._room = _room_for(self.state, self._seats)
        self._visitors: dict[str, tuple[Array, SearchRoom]] = {}
        self._suggested: dict[int, tuple[Any, float]] = {}
        self.moves: list[Move] = []
        self._go_on(stepping.start_game(self.state, self._tables, setup.seed, index))

    def __repr__(self) -> str:
        return f"<LiveGame: turns={self.turns}, seat={self.seat}, over={self.over}>"

    @property
    def over(self) -> bool:
        return self.at == OVER

    @property
    def seat(self) -> int | None:
        """Whose decision it is."""
        return None if self.over or self.state["turns"] >= self._pause_at else int(self.state["seat"]) + 1

    @property
    def ending(self) -> Ending:
        return Ending.of(self.setup.rules, self.state)

    @property
    def winner(self) -> int | None:
        return self.ending.winner

    @property
    def loser(self) -> int | None:
        return self.ending.loser

    @property
    def turns(self) -> int:
        return int(self.state["turns"])

    @property
    def finished(self) -> bool:
        return bool(self.state["finished"])

    @property
    def totals(self) -> list[int]:
        """By seat. Empty unless it is a match."""
        return list(self.ending.totals)

    @property
    def finishers(self) -> list[int]:
        """The seats from first to last. Empty until it has finished, and in a game that only has a winner."""
        return list(self.ending.finishers)

    @property
    def offers(self) -> list[Offer]:
        return offers(self.setup.rules, self.state, self.at) if self.seat else []

    @property
    def options(self) -> list[str]:
        return [offer.name for offer in self.offers]

    def sight(self, seat: int) -> Sight:
        return sight_of(self.setup.rules, self.state, self.at, whole(seat, 1, self.setup.rules.players))

    def view(self, seat: int) -> dict[str, Any]:
        """All that the seat may see."""
        sight = self.sight(seat)
        return sight.plain(self.setup.rules) | {"options": self.options if sight.seat == self.seat else []}

    def choice(self, bot: str | None = None) -> str:
        """The option that a bot would take, by default the seat's own. Asking changes nothing."""
        self._require_decision()
        seats, room = (self._seats, self._room) if bot is None else self._visitor(bot)
        option = self._suggest(seats, room)
        return next(offer.name for offer in self.offers if offer.number == option)

    def apply(self, option: str) -> None:
        """Take one of `options`, and play on to the next decision."""
        self._require_decision()
        numbers = {offer.name: offer.number for offer in self.offers}
        if not isinstance(option, str) or option not in numbers:
            problem = Message("engine-not-an-option", option=str(option)[:100])
            raise InputError(sentences(problem, suggest(str(option), numbers)))
        # Thinking uses up random numbers. To go on as a run would, so does this: the bot's whose choice it is.
        thinker = numbers[option] if numbers[option] in self._suggested else self._suggest(self._seats, self._room)
        self.state["streams"][CHOICES], self.state["miss_chance"][self.state["seat"]] = self._suggested[thinker]
        self._take(numbers[option])

    def play_on(self, until_seat: int | None = None) -> "LiveGame":
        """The bots at the table play to the end, or until that seat has a decision."""
        while self.seat not in (None, until_seat):
            self._take(stepping.think(self.state, self._tables, self._seats, self._room, self.at))
        return self

    def _require_decision(self) -> None:
        if self.seat is None:
            raise InputError(Message("engine-game-over"))

    def _visitor(self, name: str) -> tuple[Array, SearchRoom]:
        if name not in self._visitors:
            setup = replace(self.setup, bots=seat_bots([parse_bot(str(name), self._roster)], self.setup.rules))
            seats = pack_seats(setup.rules, setup.bots, self._learn() if setup.needs_lessons else {})
            self._visitors[name] = seats, _room_for(self.state, seats)
        return self._visitors[name]

    def _suggest(self, seats: Array, room: SearchRoom) -> int:
        imagined = self.state.copy()
        option = stepping.think(imagined, self._tables, seats, room, self.at)
        self._suggested[option] = imagined["streams"][CHOICES], seats["miss_chance"][self.state["seat"]]
        return option

    def _take(self, option: int) -> None:
        self._suggested.clear()
        self._go_on(stepping.take_option(self.state, self._tables, self.at, option))

    def _go_on(self, at: int) -> None:
        """Up to the next decision."""
        while at != DECISION:
            self.at = at
            self._note_events()
            if self.seat is None:
                return
            at = stepping.run_step(self.state, self._tables, at)

    def _note_events(self) -> None:
        state, rules = self.state, self.setup.rules
        for kind, seat, value in state["events"][: state["event_count"]].tolist():
            move = Move(Event(kind), seat, value, int(state["table"]), int(state["owed"]))
            if kind == Event.TURN:
                hand = hand_of(rules, state, seat)
                move = replace(move, hand=hand, to_shed=to_shed(rules, state), last_play=last_play(rules, state))
            elif kind in (Event.DEALT_ASIDE, Event.LAID_OUT):
                place, face = divmod(value, 1 << FACE_BITS)
                move = replace(move, value=face, place=list(rules.places)[place])
            elif kind == Event.USES_PLACE:
                name = list(rules.places)[value]
                move = replace(move, place=name, hand=place_of(rules, state, seat, name) + self.moves[-1].hand)
                self.moves[-1] = replace(self.moves[-1], hand=())  # all it holds is a card just turned over
            elif kind == Event.SCORED:
                points, totals = by_seat(rules, state, "points"), by_seat(rules, state, "totals")
                move = replace(move, to_shed=to_shed(rules, state), points=points, totals=totals)
            elif kind == Event.ROUND_WON and state["first_out"] == NOBODY and state["holders"] >= min(rules.players, 2):
                move = replace(move, points=by_seat(rules, state, "points"))
            if kind != Event.CALLED:  # it is only counted
                self.moves.append(move)


def replay(setup: Setup, index: int) -> tuple[list[Move], State]:
    """One game of a run, played again on its own."""
    game = LiveGame(setup, index).play_on()
    return game.moves, game.state


def _room_for(state: State, seats: Array) -> SearchRoom:
    return new_search_room(state, seats, np.zeros(1, np.uint8))
