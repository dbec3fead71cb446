"""One change that was played, in words and as JSON: a report's remedy, or a proposal of `fix`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.tuning.changes import Change, Outcome
from fairdeck.analysis.tuning.space import deck_size
from fairdeck.reports.language import say
from fairdeck.reports.number_words import joined, listed, player_counts
from fairdeck.reports.render.page import Block, Command, Text
from fairdeck.reports.views import outcomes
from fairdeck.reports.views.moves import move_consequence, move_words

COLUMNS = (
    *("change", "text", "total", "steps", "games", "confirmed", "kinds", "cleared", "remaining", "side_effects"),
    "command",
)


def command(result: Result[Any], change: Change) -> str:
    """For the report of that edition."""
    request = result.request
    return replace(request, game=request.game.changed(change.variants, change.settings)).command("report")


def command_blocks(result: Result[Any], change: Change) -> list[Block]:
    return [Text(say("changes-command"), "note"), Command(command(result, change))]


def instructions(result: Result[Any], change: Change) -> list[str]:
    return [
        say("changes-instruction", move=move_words(result.request.game, move), runs_on=False) for move in change.moves
    ]


def opening(result: Result[Any], change: Change, faults: Sequence[Outcome]) -> tuple[str, str]:
    """What to do, and what that does to these faults. A lone move runs on, unless it has a colon of its own."""
    first, *others = (move_words(result.request.game, move) for move in change.moves)
    runs_on = bool(faults) and not others and ":" not in first
    head = joined(*(say("changes-instruction", move=move, runs_on=runs_on) for move in (first, *others)))
    told = listed((outcomes.effect(result, one) for one in faults), "semicolon")
    after = "colon" if runs_on else "several" if others else "one"
    return head, say("changes-effects", effects=told, after=after) if faults else ""


def consequences(result: Result[Any], change: Change) -> str:
    return joined(*dict.fromkeys(move_consequence(result.request.game, move) for move in change.moves))


def total_note(result: Result[Any], change: Change) -> str:
    present = deck_size(result.request.game)
    return say("changes-total", before=present, after=change.total) if change.total != present else ""


def untested(result: Result[Any], counts: Sequence[int], shown: Iterable[Change]) -> list[Block]:
    """A change for every player count also holds at those that were left out."""
    others = [count for count in result.request.game.file.players.counts if count not in counts]
    if not (others and any(move.players is None for change in shown for move in change.moves)):
        return []
    return [Text(say("changes-untested", played=player_counts(counts), others=player_counts(others)))]


def what_follows(result: Result[Any], change: Change, told: Sequence[Outcome]) -> str:
    """What the reader should know besides its effect on the faults in `told`."""
    others = [one for one in change.faults if one.fate == "cleared" and one not in told]
    is_also = any(one.fate == "cleared" for one in told)
    return joined(
        consequences(result, change),
        say("changes-clears", faults=outcomes.fault_names(result, others), also=is_also) if others else "",
        total_note(result, change),
        "" if change.confirmed else say("changes-unconfirmed"),
    )


def quiet_side_effects(change: Change) -> str:
    """Those that are no fault, or else that there are none at all."""
    if moved := outcomes.moved_in_short(change.side_effects):
        return say("changes-quiet", moved=moved)
    if change.side_effects:
        return ""
    if not change.confirmed:
        return say("changes-none-yet")
    is_everywhere = any(move.players is None for move in change.moves)
    return say("changes-none-seen", games=say("common-games", count=change.games), everywhere=is_everywhere)


def summary(result: Result[Any], change: Change, told: Sequence[Outcome]) -> dict[str, Any]:
    """Its text is about the faults in `told`."""
    return {
        "settings": change.settings,
        "variants": change.variants,
        "text": joined(*opening(result, change, told), what_follows(result, change, told)),
        "moves": [vars(move) | {"text": move_words(result.request.game, move)} for move in change.moves],
        "total": change.total,
        "cleared": change.cleared,
        "remaining": change.remaining,
        "side_effects": [
            outcomes.summary(one) | {"text": outcomes.side_effect_text(result, change, one)}
            for one in change.side_effects
        ],
        "faults": list(map(outcomes.summary, change.faults)),
        "confirmed": change.confirmed,
        "kinds": change.kinds,
        "steps": change.steps,
        "games": change.games,
        "change": change.name,
        "command": command(result, change),
    }


def columns(result: Result[Any], change: Change, told: Sequence[Outcome]) -> dict[str, Any]:
    """The same, for a row of a table."""
    own = summary(result, change, told)
    own |= {name: " ".join(own[name]) for name in ("kinds", "cleared", "remaining")}
    own["side_effects"] = joined(*(one["text"] for one in own["side_effects"]))
    return {name: own[name] for name in COLUMNS}
