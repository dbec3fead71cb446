"""What `fix` found, and what to do when it cannot clear everything."""

import re
from collections.abc import Iterator

from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.tuning.changes import Change, FixFacts, Lift, Outcome
from fairdeck.analysis.tuning.fixing import TOTAL
from fairdeck.reports.language import say
from fairdeck.reports.number_words import joined, listed, player_counts
from fairdeck.reports.render.page import Block, Command, Findings, Heading, Text
from fairdeck.reports.views import outcomes
from fairdeck.reports.views.moves import move_words
from fairdeck.sim.messages import Value
from fairdeck.sim.shell import command_line

Fix = Result[FixFacts]


def kind(change: Change) -> str:
    return say("fix-kinds", kinds=listed(say("fix-kind", kind=one) for one in change.kinds), alone=not change.kinds[1:])


def name(facts: FixFacts, number: int) -> str:
    state = "cleared" if facts.cleared else "nearest" if facts.proposals[number - 1].confirmed else "unconfirmed"
    return say("fix-name", state=state, number=number)


def _found(facts: FixFacts) -> str:
    """The first sentence, for every state."""
    best, faults = next(iter(facts.proposals), None), len(facts.faults)
    values: dict[str, Value] = {"players": player_counts(facts.counts), "accepted": bool(facts.let_stand)}
    if facts.cleared and not best:
        return say("fix-sound", **values)
    if facts.cleared and best:
        is_smallest = best == min(facts.proposals, key=lambda one: (len(one.moves), one.steps))
        size = say("fix-size", things=say("fix-things", count=len(best.moves)), smallest=is_smallest)
        if not faults:
            return joined(say("fix-resized", total=facts.wanted_total, **values), size)
        return joined(say("fix-cleared", faults=faults, **values), size)
    if facts.interrupted and not (best and best.confirmed):
        return say("fix-interrupted", found=bool(best))
    return say("fix-not-cleared", total=say("common-cards", count=facts.wanted_total), **values)


def verdict(result: Fix) -> str:
    facts = result.facts
    others = len(facts.proposals) - 1
    return joined(
        _found(facts),
        say("fix-others", count=others) if others > 0 else "",
        say("fix-accepted", faults=outcomes.fault_names(result, facts.let_stand)) if facts.let_stand else "",
    )


def resuming(result: Fix) -> list[Block]:
    facts = result.facts
    if not facts.interrupted:
        return []
    is_said = not facts.cleared and not any(one.confirmed for one in facts.proposals)
    return [Text(joined("" if is_said else say("fix-cut-short"), say("fix-resume")))]


def in_the_way(facts: FixFacts) -> list[Outcome]:
    """Each fault that the nearest edition has or may have, once. With no such edition, those of the game as it is."""
    if facts.cleared:
        return []
    if not facts.proposals:
        return facts.faults
    nearest, accepted = facts.proposals[0], {one.id for one in facts.let_stand}
    left = (one for one in nearest.faults + nearest.side_effects if one.fate not in ("cleared", "moved"))
    return outcomes.worst_of_each(one for one in left if one.id not in accepted)


def _without(command: str, *words: str) -> str:
    return re.sub(f" {re.escape(command_line(words))}(?= |$)", "", command)


def _in_the_file(result: Fix, lift: Lift) -> list[str]:
    return [lock for lock in lift.locks if lock in result.request.game.file.keep]


def lift_command(result: Fix, lift: Lift) -> str:
    command = result.making.command
    for lock in lift.locks:
        if lock == TOTAL:
            command = f"{_without(command, '--total', str(result.facts.wanted_total))} --total {lift.total}"
        else:
            command = _without(command, "--keep", lock)
    return command


def lift_words(result: Fix, lift: Lift) -> str:
    locks, filed = [lock for lock in lift.locks if lock != TOTAL], _in_the_file(result, lift)
    moves = (say("changes-instruction", move=move_words(result.request.game, one), runs_on=False) for one in lift.moves)
    return joined(
        say("fix-lift", locks=listed(locks), count=len(locks)) if locks else "",
        say("fix-lift-total", total=lift.total, also=bool(locks)) if TOTAL in lift.locks else "",
        say("fix-lift-in-file", locks=listed(filed), count=len(filed)) if filed else "",
        say("fix-lift-then", moves=joined(*moves)) if lift.moves else say("fix-lift-unchanged"),
    )


def _ways_forward(result: Fix, left: list[Outcome]) -> Iterator[Block]:
    facts = result.facts
    for lift in facts.lifts:
        yield from (Text(lift_words(result, lift)), Command(lift_command(result, lift)))
    if facts.interrupted:  # it may not have come to the locks
        return
    if not facts.lifts:
        yield Text(say("fix-no-lift", locks=bool(facts.locks)))
    if left:
        accepting = (command_line(["--accept", one.id]) for one in left)
        yield Text(say("fix-accept", count=len(left)))
        yield Command(" ".join([result.making.command, *accepting]))


def obstacles(result: Fix) -> list[Block]:
    facts = result.facts
    if facts.cleared:
        return []
    left, blocks = in_the_way(facts), list[Block]()
    if left:
        told = [outcomes.as_it_stands(result, one, one.after if facts.proposals else one.before) for one in left]
        whose = "nearest" if facts.proposals else "untried" if facts.interrupted else "game"
        blocks += [Heading(say("fix-in-the-way")), Text(say("fix-whose", whose=whose)), Findings(told)]
    if forward := list(_ways_forward(result, left)):
        blocks += [Heading(say("fix-what-now")), *forward]
    return blocks


def method(facts: FixFacts) -> Iterator[str]:
    if facts.candidates:
        yield say("fix-effort", candidates=facts.candidates, games=say("common-games", count=facts.games_played))
    if any(one.confirmed for one in facts.proposals):
        yield say("fix-method")
    if facts.locks:
        yield say("fix-locks", locks=listed(facts.locks, "comma"))
