"""The turns of an example, told as at a table."""

from collections.abc import Iterator

from fairdeck.reports.language import say, words
from fairdeck.reports.rules.condition_words import condition_words, is_of_card
from fairdeck.reports.rules.example import Lines
from fairdeck.reports.rules.simplify import for_faces, joined, parts_of
from fairdeck.reports.rules.story import Happening, deed, is_deed
from fairdeck.sim.engine.codes import Op, Prompt
from fairdeck.sim.messages import Listed, Message
from fairdeck.sim.play.replay import Move
from fairdeck.sim.play.sight import named_value
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import ALWAYS, is_of_situation, leaves
from fairdeck.sim.rules.faces import face_names, value_names
from fairdeck.sim.tables.program import program_for

_COUNTED = ("penalised", "topped_up", "refilled")
_UNTOLD = ("dealt_aside", "laid_out", "finished")
_BARE = ("waived", "skipped", "passed", "emptied")


def player_name(seat: int) -> Message:
    return Message("family-name", seat=seat)


def _who(seat: int) -> dict[str, Message]:
    return {"name": player_name(seat)}


class Narrator:
    """It gives each reason once."""

    def __init__(self, rules: Rules) -> None:
        self.rules, self.program = rules, program_for(rules)
        self.reasons: set[str] = set()

    def _cards(self, one: Happening) -> Listed:
        return Listed(face_names(self.rules.file, self.rules.faces[move.value]) for move in one.moves)

    def _why_it_fits(self, start: Move, face: int) -> str:
        rules, matching = self.rules, self.program.matching
        match = for_faces(rules.match(rules.faces[face].card), [rules.faces[face]])
        if match == ALWAYS or matching.free[start.table, 0]:
            return ""
        ways = (way for way in parts_of(match, "or") if not any(map(is_of_situation, leaves(way))))
        way = next((way for way in ways if matching.grid(way)[start.table, face]), None)
        of_card = [part for part in parts_of(way, "and") if any(map(is_of_card, leaves(part)))] if way else []
        reason = condition_words(rules, joined("and", of_card) if of_card else way) if way else ""
        is_new = reason not in self.reasons
        self.reasons.add(reason)
        return reason if is_new else ""

    def _laying(self, one: Happening, before: Lines) -> Iterator[str]:
        start, who = before[0].moves[0], _who(one.seat)
        first, *others = (face_names(self.rules.file, self.rules.faces[move.value]) for move in one.moves)
        prompt, earlier = self.program.steps[start.value].prompt, {own.event for own in before[1:]}
        if one.seat != before[0].seat:
            yield say("family-lays", card=self._cards(one), **who)
            return
        if "laid" in earlier:
            yield say("family-also-lays", cards=self._cards(one), **who)
            return
        if self.rules.plays and others:
            yield say("family-lays", card=self._cards(one), **who)
            return
        if prompt == Prompt.ANSWER and not earlier:
            yield say("family-answers", card=first, **who)
        elif prompt == Prompt.TURN and not earlier and (reason := self._why_it_fits(start, one.moves[0].value)):
            yield say("family-lays-because", card=first, reason=reason, **who)
        elif "drew" in earlier:
            yield say("family-then-lays", card=first, **who)
        else:
            yield say("family-lays", card=first, **who)
        if others:
            yield say("family-goes-on", cards=Listed(others), **who)

    def _drawing(self, one: Happening, before: Lines) -> str:
        """A draw that opens a usual turn is for want of a card, as these players lay whenever they can."""
        is_usual = self.program.steps[before[0].moves[0].value].prompt == Prompt.TURN
        cards = Message("common-cards", count=len(one.cards))
        return say("family-stuck" if is_usual and not before[1:] else "family-draws", cards=cards, **_who(one.seat))

    def _line(self, one: Happening, before: Lines) -> Iterator[str]:
        who, cards = _who(one.seat), Message("common-cards", count=len(one.cards))
        op = self.program.steps[one.moves[0].value].op if one.event == "effect" else None
        if one.event == "laid":
            yield from self._laying(one, before)
        elif one.event == "drew" and one.turn:
            yield self._drawing(one, before)
        elif one.event == "drew":
            yield say("family-draws", cards=cards, **who)
        elif one.event in (*_COUNTED, *_BARE):
            yield say(f"family-event-{one.event}", cards=cards, **who)
        elif one.event == "went_out":
            yield say("family-wins-round" if self.rules.is_match else "family-wins", **who)
        elif one.event == "swapped_hands":
            yield say("family-swaps", other=player_name(one.moves[0].value + 1), **who)
        elif one.event == "passed_hands":
            yield say("family-hands-pass", right=bool(one.moves[0].value))
        elif one.event == "opened":
            yield say("family-opened", card=self._cards(one))
        elif op == Op.EXTRA_TURN:
            yield say("family-extra-turn", **who)
        elif op == Op.START_LAST:
            yield say("family-last-starts", **_who((one.seat - 2) % self.rules.players + 1))
        elif one.event == "named" and (value := named_value(self.rules, one.moves[0].value)):
            yield say("family-named", value=value_names(self.rules.file, value))
        elif one.event in _UNTOLD or (one.event == "round_won" and any(own.event == "went_out" for own in before)):
            return
        elif one.event == "uses_place":
            yield say("family-uses-place", place=self.rules.place_names(one.moves[0].place), **who)
        elif one.moves and is_deed(move := one.moves[0]):
            yield words(deed(self.rules, move, self._cards(one) if one.cards else "", who["name"], player_name))
        elif one.event in ("effect", "reshuffled"):  # a replay says these without a seat
            yield words(one.text)

    def tell(self, lines: Lines) -> str:
        """The deal, or one turn."""
        start, told = lines[0], []
        if start.start and self.program.steps[start.moves[0].value].prompt == Prompt.BOUND:
            told.append(say("family-bound", **_who(start.seat)))
        for at, one in enumerate(lines):
            told += self._line(one, lines[:at])
        return " ".join(told)
