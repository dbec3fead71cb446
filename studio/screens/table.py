"""A game in progress, as one seat sees it or with every hand open."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from fairdeck.reports.language import say, words
from fairdeck.reports.number_words import listed
from fairdeck.reports.rules.story import Happening, ending_words
from fairdeck.sim.play.sight import Sight
from fairdeck.sim.rules.checked import Rules
from fairdeck.studio.parts import Face, Group, Note, Part
from fairdeck.studio.screens.faces import face

if TYPE_CHECKING:
    from fairdeck.sim.play.live import LiveGame

_MOST_BACKS, _MOST_LINES, _MOST_RECALLED = 12, 200, 4
Draw = Callable[[str, int, int], Part]  # from a place, a position in it and a face


def _place(rules: Rules, name: str, cards: Sequence[int | None], draw: Draw | None) -> Group:
    def one(n: int, card: int | None) -> Part:
        return Face("", "", style="back") if card is None else draw(name, n, card) if draw else face(rules, card)

    shown = Group([one(*pair) for pair in enumerate(cards)], style="hand")
    return Group([Note(say("play-place", place=rules.place_names(name), count=len(cards))), shown], style="place")


def seat(
    rules: Rules, sight: Sight, number: int, name: str, hand: Sequence[Part] | None = None, draw: Draw | None = None
) -> Group:
    """With no `hand`, its cards lie face down. `draw` makes each card that can be seen in its places."""
    places = {place: seats[number - 1] for place, seats in sight.places.items() if seats[number - 1]}
    held = sight.hand_sizes[number - 1]
    later = sight.to_shed[number - 1] - held
    state = "out" if number in sight.out else "playing" if number == sight.to_play else "waiting"
    why = "quit" if number in sight.quit else "knocked_out" if number in sight.knocked_out else state
    notes = [say("play-holds", state=why, cards=say("common-cards", count=held), later=later)]
    notes += [say("play-total", total=sight.totals[number - 1])] if sight.totals else []
    notes += [say("play-has-passed")] if number in sight.passed else []
    if lost := sight.lost_turns[number - 1]:
        notes.append(say("play-sits-out", turns=say("common-turns", count=lost)))
    told = " · ".join(notes)
    backs = Group([Face("", "", style="back") for _ in range(min(held, _MOST_BACKS))], style="backs")
    cards = backs if hand is None else Group(hand, style="hand")
    on_table = Group([_place(rules, *pair, draw) for pair in places.items()], style="places") if places else None
    return Group([Note(told, name), cards, on_table], style=f"seat {state}")


def _discards_matter(rules: Rules) -> bool:
    return rules.file.turn.pick_up or any(effect.do == "pick_up" for effect in rules.every_effect)


def _streak(rules: Rules, sight: Sight) -> str:
    """The last few discards, where a rule looks at them."""
    names = [face(rules, card).name for card in sight.discards[: -_MOST_RECALLED - 1 : -1]]
    return say("play-last-discards", cards=listed(names, "comma")) if rules.streak_of and names[1:] else ""


def middle(rules: Rules, sight: Sight) -> Group:
    top = Face(say("replay-no-top"), "", style="blank") if sight.top is None else face(rules, sight.top, sight.named)
    laid = sight.discards[-1] if sight.discards and sight.discards[-1] != sight.top else None
    facts = [
        say("play-round", round=sight.round) if rules.is_match else "",
        say("play-direction", forward=sight.clockwise) if rules.players > 2 else "",
        say("play-order", descending=sight.descending) if rules.has_order else "",
        say("play-discards", count=len(sight.discards)) if _discards_matter(rules) else "",
        _streak(rules, sight),
        say("replay-release") if sight.released else "",
    ]
    pile = [Face("", "", style="back" if sight.pile else "blank"), Note(say("play-pile", count=sight.pile))]
    beneath = [face(rules, card) for card in sight.last_play[:-1]]
    shown = Group([*beneath, top], style="hand") if beneath else top
    piles = [
        Group(pile, style="stack") if sight.pile or rules.ever_draws else None,
        Group([shown, Note(say("play-to-beat" if rules.file.plays else "play-top"))], style="stack", id="top-card"),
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
