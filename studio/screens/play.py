"""Playing a hand against the bots. The address holds the deal and the moves, from which it is played again."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from fairdeck.analysis.playing.lab import Lab
from fairdeck.reports.language import say, words
from fairdeck.reports.number_words import listed, player_counts
from fairdeck.reports.rules.card_rules import card_rules
from fairdeck.reports.rules.story import happenings
from fairdeck.sim.bots.roster import LADDER, parse_bot, parse_bots
from fairdeck.sim.limits import MAX_GAMES
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Message, at
from fairdeck.sim.play.offers import Offer
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.play.sight import Sight
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.faces import value_names
from fairdeck.studio.parts import Control, Group, Link, Note, Part
from fairdeck.studio.screens import faces, table
from fairdeck.studio.screens.balance import bot_options
from fairdeck.studio.visit import Visit
from fairdeck.studio.work.live import request_for
from fairdeck.studio.work.news import PageProgress

if TYPE_CHECKING:
    from fairdeck.sim.play.live import LiveGame

MOST_TURNS = 5_000
_PERSON = "casual:misses=0"  # who never forgets the last-card call, since the page has no button for it
_PROMPTS = (
    "name",
    "side",
    "player",
    "jump",
    "give",
    "discard",
    "block",
    "lay_out",
    "hand_over",
    "take",
    "challenge",
    "stop",
)
_ADVISER = "casual:budget=2500"


def _setup(visit: Visit, game: Game) -> Setup:
    """As the live figures have it, so that a game of theirs is the same game here."""
    request, allowed = request_for(game, visit.draft.table), game.file.players
    players = visit.number("players", request.main_players, allowed.min, allowed.max)
    bots = parse_bots(visit.query.get("bots") or request.bot_names, LADDER)
    with Runner(progress=PageProgress()) as runner:
        return Lab(request, runner).ready(request.setup(players, bots=bots if len(bots) == players else bots[:1]))


def _deal(visit: Visit, setup: Setup, until: int = MOST_TURNS) -> "LiveGame":
    from fairdeck.sim.play.live import LiveGame

    return LiveGame(setup, visit.number("index", 0, 0, MAX_GAMES - 1), pause_at=until)


def _afresh(visit: Visit, **changes: object) -> str:
    return visit.here(**{"moves": "", "hint": "", "turn": "", "rules": "", **changes})


def _choosers(visit: Visit, setup: Setup, game: Game) -> list[Part | None]:
    counts = {str(count): player_counts([count]) for count in game.file.players.counts}
    bots = ",".join(bot.name for bot in setup.bots) if len({bot.name for bot in setup.bots}) > 1 else setup.bots[0].name
    return [
        visit.form.menu(
            "players", say("balance-players"), str(setup.rules.players), counts, lambda one: _afresh(visit, players=one)
        ),
        visit.form.menu("bots", say("play-bots"), bots, bot_options(), lambda one: _afresh(visit, bots=one)),
    ]


def _offer_name(rules: Rules, offer: Offer, sight: Sight) -> str:
    if offer.cards:
        cards = listed((faces.face(rules, card).name for card in offer.cards), "comma")
        return cards if offer.is_card else say("common-at", place=rules.play_names(offer.subject), problem=cards)
    subject = value_names(rules.file, offer.subject) if offer.kind == "name" else offer.subject
    how = offer.subject.replace(" ", "_") if offer.kind in ("decline", "side") else offer.kind
    return say("play-offer", how=how, subject=subject, penalty=sight.penalty)


class _Hand:
    def __init__(self, visit: Visit, setup: Setup) -> None:
        self.visit, self.rules = visit, setup.rules
        self.seat = visit.number("seat", 1, 1, self.rules.players)
        bots = (*setup.bots[: self.seat - 1], parse_bot(_PERSON, LADDER), *setup.bots[self.seat :])
        self.game = _deal(visit, replace(setup, bots=bots)).play_on(self.seat)
        self.moves, self.since = list[str](), 0
        self.mark = self.rules.fingerprint[:8]
        self.is_redealt = visit.query.get("rules", self.mark) != self.mark
        for move in [] if self.is_redealt else visit.query.get("moves", "").split("."):
            if not (offer := next((one for one in self.game.offers if str(one.number) == move), None)):
                break
            self.moves, self.since = [*self.moves, move], self.game.turns
            self.game.apply(offer.name)
            self.game.play_on(self.seat)
        self.sight, self.offers = self.game.sight(self.seat), self.game.offers
        self.hinted = self.game.choice(_ADVISER) if visit.query.get("hint") and self.offers else ""

    def _after(self, moves: list[str]) -> str:
        return _afresh(self.visit, moves=".".join(moves), rules=self.mark)

    def _button(self, name: str, offer: Offer) -> Control:
        style = "legal hinted" if offer.name == self.hinted else "legal"
        label = _offer_name(self.rules, offer, self.sight)
        return self.visit.form.button(name, label, lambda: self._after([*self.moves, str(offer.number)]), style=style)

    def _rule(self, number: int) -> str:
        card = self.rules.faces[number].card
        return words(at(self.rules.names(card), " ".join(card_rules(self.rules, card))))

    def _card(self, place: str, position: int, number: int) -> Control:
        """The hand is the place with no name."""
        name, face = f"card:{place}{position}", faces.face(self.rules, number)
        in_use = (
            ""
            if self.sight.hand
            else next((one for one, seats in self.sight.places.items() if seats[self.seat - 1]), "")
        )
        if offer := next((one for one in self.offers if one.cards == (number,) and place == in_use), None):
            button = self._button(name, offer)
        else:
            in_play = any(number in one.cards for one in self.offers)
            why = "play-not-yet" if place != in_use else "play-not-alone" if in_play else "play-not-now"
            told = Message(why, rule=self._rule(number))
            button = self.visit.form.button(
                name, say("play-not-legal", card=face.name), lambda: self.visit.tell(told), style="idle"
            )
        button.face = face
        return button

    def _prompt(self) -> str:
        kinds = {one.subject if one.kind == "decline" else one.kind for one in self.offers}
        about = next((kind for kind in _PROMPTS if kind in kinds), "turn")
        first, has_plays = self.offers[0], any(one.cards[1:] for one in self.offers)
        subject = self.rules.place_names(first.subject) if about == "lay_out" else first.subject
        about = "plays" if has_plays else about
        return say("play-prompt", about=about, lays=bool(first.cards), subject=subject)

    def own_seat(self) -> Iterator[Part | None]:
        if self.offers:
            hint = next(
                (_offer_name(self.rules, one, self.sight) for one in self.offers if one.name == self.hinted), ""
            )
            yield Note(
                say("play-hint-is", move=hint) if hint else "", self._prompt(), style="prompt spoken", id="prompt"
            )
        yield table.ending(self.game) or (None if self.offers else Note(say("play-too-long", turns=MOST_TURNS)))
        cards = [self._card("", *pair) for pair in enumerate(self.sight.hand)]
        yield table.seat(self.rules, self.sight, self.seat, say("play-you", seat=self.seat), cards, self._card)
        yield Group(
            [self._button(f"offer:{one.name}", one) for one in self.offers if not one.is_card], style="row choices"
        )

    def tools(self) -> list[Part | None]:
        visit, form = self.visit, self.visit.form
        seats = {str(seat): say("common-seat", seat=seat) for seat in range(1, self.rules.players + 1)}
        return [
            form.menu("seat", say("play-seat"), str(self.seat), seats, lambda seat: _afresh(visit, seat=seat)),
            form.button(
                "deal", say("play-deal"), lambda: _afresh(visit, index=visit.number("index", 0, 0, MAX_GAMES) + 1)
            ),
            form.button("take-back", say("play-undo"), lambda: self._after(self.moves[:-1]), disabled=not self.moves),
            form.button("hint", say("play-hint"), lambda: visit.here(hint=1), disabled=not self.offers),
        ]

    def parts(self) -> Group:
        rules, sight = self.rules, self.sight
        order = [(self.seat + n - 1) % rules.players + 1 for n in range(1, rules.players)]
        others = Group([table.seat(rules, sight, seat, say("common-seat", seat=seat)) for seat in order], style="seats")
        told = list(happenings(rules, self.game.moves, self.seat, is_whole=self.game.over))
        held = Group(
            [Note(rule) for rule in dict.fromkeys(map(self._rule, sight.hand))],
            say("play-my-cards"),
            fold="shut",
            style="panel",
        )
        notes = [say("play-redealt") * self.is_redealt, say("play-no-call") * bool(rules.file.turn.call)]
        side = Group(
            [table.story(told, self.since, self.seat), held, *(Note(one, style="note") for one in notes if one)]
        )
        return Group([Group([others, table.middle(rules, sight), *self.own_seat()], style="felt"), side], style="play")


def _watching(visit: Visit, setup: Setup) -> tuple[list[Part | None], Group]:
    """Any game of the run, a turn at a time, with every hand open."""
    rules, form, whole = setup.rules, visit.form, _deal(visit, setup).play_on()
    last = whole.turns + whole.over
    turn = visit.number("turn", 1, 1, last)
    game = whole if turn == last else _deal(visit, setup, turn).play_on()

    def step(name: str, to: int) -> Control:
        to = min(max(to, 1), last)
        return form.button(
            f"step:{name}", say("play-step", step=name), lambda: visit.here(turn=to), disabled=to == turn
        )

    def seat(number: int) -> Group:
        sight = game.sight(number)
        return table.seat(
            rules, sight, number, say("common-seat", seat=number), [faces.face(rules, one) for one in sight.hand]
        )

    index = visit.number("index", 0, 0, MAX_GAMES - 1)
    tools: list[Part | None] = [
        form.control("number", "index", say("play-index"), index, lambda one: _afresh(visit, index=one)),
        form.control(
            "number",
            "turn",
            say("play-turn-of", turns=whole.turns),
            min(turn, whole.turns),
            lambda one: visit.here(turn=one),
        ),
        *(step(*pair) for pair in {"first": 1, "back": turn - 1, "next": turn + 1, "last": last}.items()),
    ]
    cut = Note(say("play-too-long", turns=MOST_TURNS)) if turn == last and not whole.over else None
    seats = Group(list(map(seat, range(1, rules.players + 1))), style="open-seats")
    felt = Group([table.ending(game) or cut, table.middle(rules, game.sight(1)), seats], style="felt")
    told = list(happenings(rules, game.moves, is_whole=game.over))
    return tools, Group([felt, table.story(told, max(turn - rules.players, 0))], style="play")


def build(visit: Visit) -> list[Part | None]:
    is_watching, game = bool(visit.query.get("watch")), visit.game
    modes = [
        Link(
            say("play-mode", watch=watch), visit.url("play", watch=1 if watch else ""), is_current=watch == is_watching
        )
        for watch in (False, True)
    ]
    if not game or not visit.studio.engine.is_ready:
        return [Note(say("play-waits", slip=not game))]
    setup = _setup(visit, game)
    if is_watching:
        tools, felt = _watching(visit, setup)
    else:
        hand = _Hand(visit, setup)
        tools, felt = hand.tools(), hand.parts()
    return [Group([Group(modes, style="modes"), *_choosers(visit, setup, game), *tools], style="row end"), felt]
