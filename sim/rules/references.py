"""Following every name and condition in a game file, and refusing those that lead nowhere."""

import re
from typing import Literal

from fairdeck.sim.errors import InputError, KeyFault, unknown, unknown_value
from fairdeck.sim.limits import MAX_CARDS, MAX_GUARDS, MAX_REFILLS, MAX_ROUNDS
from fairdeck.sim.messages import Listed, Message, sentences
from fairdeck.sim.rules import conditions
from fairdeck.sim.rules.amounts import effects_of_no_card
from fairdeck.sim.rules.card_schema import Card, Effect
from fairdeck.sim.rules.clashes import check_clashes
from fairdeck.sim.rules.climbing_schema import Play
from fairdeck.sim.rules.conditions import ALWAYS, LEGAL, Condition, Counted
from fairdeck.sim.rules.faces import Face, by_face, labels_in, spelled
from fairdeck.sim.rules.layers import format_key
from fairdeck.sim.rules.schema import GameFile
from fairdeck.sim.rules.verbs import VERBS


class References:
    """Raises KeyFault at the first fault."""

    def __init__(self, file: GameFile, attributes: dict[str, list[str]], faces: tuple[Face, ...]) -> None:
        self.file, self.attributes, self.faces = file, attributes, faces
        self.numbers_used: set[str] = set()
        self.conditions: dict[str, Condition] = {one.name: one for one in (LEGAL, ALWAYS)}
        self.points: dict[Face, int | str] = {}  # as they are written
        self.streak_of = ""
        self._repeated: list[tuple[str, str]] = []  # each `until`, with its key
        self._check_round()
        self._check_turn()
        for key, card in file.cards.items():
            self._check_card(key, card)
        for name, trigger in file.triggers.items():
            self._read(f"triggers.{name}.when", trigger.when)
            self._check_effects(f"triggers.{name}", trigger.effects)
            if any(effect.do == "copy" for effect in trigger.effects):
                raise KeyFault(f"triggers.{name}.effects", Message("game-trigger-copies"))
        self._check_climbing()
        self._check_repeated_draws()
        check_clashes(file)

    def _counts(self, text: str) -> bool:
        return any(map(conditions.is_of_situation, conditions.leaves(self.conditions[text])))

    def _read(
        self, key: str, text: str | None, *, follows: bool = False, counts: Literal["may", "never", "only"] = "may"
    ) -> None:
        if text is None:
            return
        try:
            condition = self.conditions.get(text) or conditions.parse(text, self.attributes, labels_in(self.file))
        except InputError as error:
            raise KeyFault(key, error.message) from None
        if not follows and (LEGAL in conditions.leaves(condition) or conditions.mentions_this(condition)):
            raise KeyFault(key, Message("conditions-only-in-then"))
        self.conditions[text] = condition
        for of in (leaf.attribute for leaf in conditions.leaves(condition) if isinstance(leaf, Counted)):
            self.streak_of = self.streak_of or of
            if of and of != self.streak_of:
                raise KeyFault(key, Message("conditions-two-streaks", attribute=self.streak_of))
        if counts == "never" and self._counts(text):
            raise KeyFault(key, Message("conditions-no-counts"))
        if counts == "only" and not conditions.only_counts(condition):
            raise KeyFault(key, Message("conditions-only-counts"))

    def _named(self, key: str, written: object) -> tuple[str, object]:
        """The key to blame for a value, and the value itself, following a name into [rules]."""
        if not isinstance(written, str):
            return key, written
        if written not in self.file.rules:
            advice = Message("game-or-add-under", heading="[rules]")
            raise KeyFault(key, sentences(unknown("number", written, self.file.rules), advice))
        self.numbers_used.add(written)
        return f"rules.{written}", self.file.rules[written]

    def _check_amount(self, key: str, written: int | str | None, most: int = MAX_CARDS) -> None:
        key, value = self._named(key, written)
        if not isinstance(value, int | None):
            raise KeyFault(key, Message("game-not-amount", given=str(value)))
        if value and value > most:
            raise KeyFault(key, Message("values-whole-between", low=0, high=most, given=str(value)))

    def _chance(self, key: str, written: float | str) -> float:
        key, chance = self._named(key, written)
        if not isinstance(chance, int | float) or chance > 1:
            raise KeyFault(key, Message("game-not-chance", given=str(chance)))
        return float(chance)

    def _check_names(self, key: str, what: str, names: bool | list[str | None] | list[str]) -> None:
        known = list(getattr(self.file, f"{what}s"))
        for name in [] if isinstance(names, bool) else names:
            if name is not None and name not in known:
                raise KeyFault(key, unknown(what, name, known, labels_in(self.file)))

    def _check_round(self) -> None:
        file = self.file
        self._read("opening.card", file.opening.card, counts="never")
        self._read("deal.holder", file.deal.holder, counts="never")
        self._check_amount("score.target", file.score.target)
        self._check_amount("score.rounds", file.score.rounds, MAX_ROUNDS)
        if file.deal.all and (file.deal.hands or file.turn.top_up):
            raise KeyFault(
                "deal.all", Message("game-all-dealt", key="deal.hands" if file.deal.hands else "turn.top_up")
            )
        key, refills = self._named("end.refills", file.end.refills)
        if not isinstance(refills, list) or 0 in refills or len(refills) > MAX_REFILLS:
            raise KeyFault(key, Message("game-not-refills", most=MAX_REFILLS, example="[5, 3]"))
        self.refills: list[int] = refills

    def _check_turn(self) -> None:
        turn = self.file.turn
        self._read("turn.match", turn.match)
        self._read("turn.draw_when", turn.draw_when, counts="only")
        for name in ("draw", "most_draws", "hand_limit"):
            self._check_amount(f"turn.{name}", getattr(turn, name))
        self._check_names("turn.must_lay", "card", turn.must_lay)
        self.miss_chance = self.notice_chance = 0.0
        if turn.call:
            self._check_amount("turn.call.penalty", turn.call.penalty)
            self.miss_chance = self._chance("turn.call.miss_chance", turn.call.miss_chance)
        if turn.jump_in:
            self._read("turn.jump_in.lay", turn.jump_in.lay)
            self.notice_chance = self._chance("turn.jump_in.notice_chance", turn.jump_in.notice_chance)
        guarded = [key for key, card in self.file.cards.items() if card.bars]
        if len(guarded) > MAX_GUARDS:
            raise KeyFault(f"cards.{guarded[-1]}.unless_holding", Message("game-too-many-guards", most=MAX_GUARDS))

    def _check_card(self, name: str, card: Card) -> None:
        key = f"cards.{name}"
        if card.match is None and self.file.turn.match is None:
            raise KeyFault(key, Message("game-no-match"))
        self._read(f"{key}.match", card.match)
        self._read(f"{key}.unless_holding", card.unless_holding, counts="never")
        self._read(f"{key}.answers_when", card.answers_when)
        self._check_names(f"{key}.answers", "card", card.answers)
        self._check_names(f"{key}.blocks", "card", card.blocks)
        self._check_top(key, card)
        self._check_effects(key, card.effects)
        self._check_points(name, card)
        if card.challenge:
            self._check_amount(f"{key}.challenge.extra", card.challenge.extra)
            penalties = [effect for effect in card.effects if effect.penalty is not None]
            if not (card.unless_holding and penalties) or any(one.until or one.of == "turns" for one in penalties):
                raise KeyFault(f"{key}.challenge", Message("game-nothing-to-challenge"))
        if card.then:
            for way in card.then.lay:
                self._read(f"{key}.then.lay", way, follows=True)
            self._read(f"{key}.then.further", card.then.further, follows=True)
            self._read(f"{key}.then.when", card.then.when)
            self._check_names(f"{key}.then.lowest_first", "attribute", [card.then.lowest_first])

    def _check_top(self, key: str, card: Card) -> None:
        self._check_names(f"{key}.names", "attribute", [card.names])
        self._check_names(f"{key}.takes_on", "attribute", [card.takes_on])
        if card.names and card.takes_on:
            raise KeyFault(f"{key}.takes_on", Message("game-names-and-takes-on"))
        if (card.names or card.takes_on) and not card.becomes_top:
            raise KeyFault(key, Message("game-must-stay-on-top"))
        if card.leaves_game and card.becomes_top:
            raise KeyFault(f"{key}.sets_play", Message("game-leaves-and-stays"))
        if not card.names and (card.names_from or card.named_by != "self"):
            raise KeyFault(f"{key}.{'names_from' if card.names_from else 'named_by'}", Message("game-names-nothing"))
        for value in card.names_from:
            if not spelled(value, known := self.attributes[card.shows]):
                raise KeyFault(f"{key}.names_from", unknown_value(card.shows, value, known, self.file.labels))

    def _check_points(self, name: str, card: Card) -> None:
        key, own = f"cards.{name}.points", [face for face in self.faces if face.card == name]
        self.points |= by_face(own, {"each": 1} | card.points_table, key, self.file.labels)
        for face, written in ((face, self.points[face]) for face in own):
            if not isinstance(written, str) or written in self.file.rules or written not in self.file.attributes:
                self._check_amount(key, written)
            elif not re.fullmatch("[0-9]{1,4}", value := face.get(written) or "") or int(value) > MAX_CARDS:
                line = f'points = {{ each = "{written}", {format_key(value or face.selector)} = 10 }}'
                problem = Message("game-not-points", face=face.label, attribute=written, most=MAX_CARDS, line=line)
                raise KeyFault(key, problem)

    def _check_effects(self, owner: str, effects: list[Effect]) -> None:
        key = f"{owner}.effects"
        for effect in effects:
            self._read(key, effect.when)
            self._read(key, effect.cards, follows=True)
            self._read(key, effect.until, follows=True, counts="never")
            self._repeated += [(key, effect.until)] if effect.until else []
            self._check_amount(key, effect.at_most)
            if not (effect.verb.sheds and effect.amount == "all" and "all" not in self.file.rules):
                self._check_amount(key, effect.amount)

    def _check_play(self, key: str, play: Play) -> None:
        self._check_names(f"{key}.same", "attribute", [None if play.same == "card" else play.same])
        self._check_names(f"{key}.run", "attribute", [play.run])
        self._check_names(f"{key}.beats", "play", play.beats)
        self._check_amount(f"{key}.least", play.least)
        self._check_amount(f"{key}.most", play.most)
        self._read(f"{key}.cards", play.cards, counts="never")
        self._read(f"{key}.beats_when", play.beats_when, counts="never")

    def _check_climbing(self) -> None:
        file = self.file
        self._check_names("deal.exchange_highest", "attribute", [file.deal.exchange_highest])
        for name, play in file.plays.items():
            self._check_play(f"plays.{name}", play)
        for name, place in file.places.items():
            self._check_amount(f"places.{name}.cards", place.cards)
        for name, trigger in file.after_laying.items():
            self._read(f"after_laying.{name}.when", trigger.when)
        for key, effects in effects_of_no_card(file):
            self._check_effects(key.removesuffix(".effects"), effects)
            if any(not one.verb.of_no_card or one.until or one.when != "always" for one in effects):
                verbs = Listed((name for name, verb in VERBS.items() if verb.of_no_card), "comma")
                raise KeyFault(key, Message("game-needs-a-card", effects=verbs))

    def _check_repeated_draws(self) -> None:
        """A count can come in by way of `legal`."""
        matches = (card.match or self.file.turn.match or "" for card in self.file.cards.values())
        if any(map(self._counts, matches)):
            for key, text in self._repeated:
                if LEGAL in conditions.leaves(self.conditions[text]):
                    raise KeyFault(key, Message("conditions-legal-counts"))
