"""A game in progress, as one seat sees it or with every hand open."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from fairdeck.reports.figures import listed
from fairdeck.reports.language import say, words
from fairdeck.reports.rules.story import Happening, ending_words
from fairdeck.sim.play.sight import Sight
from fairdeck.sim.rules.checked import Rules
from fairdeck.studio.parts import Face, Group, Note, Part
from fairdeck.studio.screens.faces import face

if TYPE_CHECKING:
    from fairdeck.sim.play.live import LiveGame

_MOST_BACKS, _MOST_LINES = 12, 200


def seat(sight: Sight, number: int, name: str, hand: Sequence[Part] | None = None) -> Group:
    """With no `hand`, its cards lie face down."""
    held, later = sight.hand_sizes[number - 1], sight.to_shed[number - 1] - sight.hand_sizes[number - 1]
    state = "out" if number in sight.out else "playing" if number == sight.to_play else "waiting"
    why = "quit" if number in sight.quit else "knocked_out" if number in sight.knocked_out else state
    notes = [say("play-holds", state=why, cards=say("common-cards", count=held), later=later)]
    notes += [say("play-total", total=sight.totals[number - 1])] if sight.totals else []
    if lost := sight.lost_turns[number - 1]:
        notes.append(say("play-sits-out", turns=say("common-turns", count=lost)))
    told = " · ".join(notes)
    backs = Group([Face("", "", style="back") for _ in range(min(held, _MOST_BACKS))], style="backs")
    return Group([Note(told, name), backs if hand is None else Group(hand, style="hand")], style=f"seat {state}")


def middle(rules: Rules, sight: Sight) -> Group:
    top = Face(say("replay-no-top"), "", style="blank") if sight.top is None else face(rules, sight.top, sight.named)
    laid = sight.discards[-1] if sight.discards and sight.discards[-1] != sight.top else None
    facts = [
        say("play-round", round=sight.round) if rules.is_match else "",
        say("play-direction", forward=sight.clockwise) if rules.players > 2 else "",
        say("play-order", descending=sight.descending) if rules.has_order else "",
        say("replay-release") if sight.released else "",
    ]
    piles = [
        Group(
            [Face("", "", style="back" if sight.pile else "blank"), Note(say("play-pile", count=sight.pile))],
            style="stack",
        ),
        Group([top, Note(say("play-top"))], style="stack", id="top-card"),
        None if laid is None else Group([face(rules, laid), Note(say("play-last-laid"))], style="stack"),
    ]
    return Group([*piles, Group([Note(fact) for fact in facts if fact], style="facts-now")], style="middle")


def ending(game: "LiveGame") -> Note | None:
    return Note("", words(ending_words(game.ending)), style="ending", id="ending") if game.over else None


def _lines(told: Iterable[Happening], own: int | None) -> list[Part]:
    def line(one: Happening) -> Note:
        if one.event == "turn":
            return Note(
                listed(
                    [
                        say("play-turn", turn=one.turn, seat=one.seat, own=one.seat == own),
                        one.start.duty if one.start else "",
                    ],
                    "space",
                ),
                style="turn",
            )
        return Note(words(one.text))

    return list(map(line, told))


def story(told: Sequence[Happening], since: int, own: int | None = None) -> Group:
    """The turns from `since` on are in sight."""
    earlier = [one for one in told if one.turn < since][-_MOST_LINES:]
    lately = Group(
        _lines([one for one in told if one.turn >= since][-_MOST_LINES:], own), style="told spoken", id="lately"
    )
    before = Group(_lines(earlier, own), say("play-earlier"), fold="shut", style="told") if earlier else None
    return Group([before, lately], say("play-story"), level=2, style="panel story")
