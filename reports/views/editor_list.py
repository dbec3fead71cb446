"""What changed between two editions, for whoever edits the cards and the rulebook."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from fairdeck.analysis.alterations import alterations
from fairdeck.reports import bidi
from fairdeck.reports.language import say, words
from fairdeck.reports.printing.box import Box, Stack, total
from fairdeck.reports.printing.prototype import Prototype
from fairdeck.reports.render.page import Block, Heading, Page, Table, Text
from fairdeck.reports.rules import rulebook
from fairdeck.reports.rules.card_rules import card_rules
from fairdeck.reports.rules.end_words import end_rules
from fairdeck.sim.messages import Listed, player_counts
from fairdeck.sim.rules.checked import Rules

_Row = tuple[str, ...]
_ABSENT = "–"


def _counts(old: Box, new: Box) -> list[_Row]:
    names = {stack.key: stack.name for stack in (*old.stacks, *new.stacks)}
    before, after = ({stack.key: stack.copies for stack in box.stacks} for box in (old, new))
    counts = ((name, before.get(key, 0), after.get(key, 0)) for key, name in names.items())
    rows = [(name, str(was), str(now)) for name, was, now in counts if was != now]
    return [*rows, (say("print-total"), str(total(old.stacks)), str(total(new.stacks)))] if rows else []


def _wording(stack: Stack | None) -> str:
    if not stack:
        return _ABSENT
    rule = stack.front.rule.replace("\n", " ")
    named = say("common-at", place=stack.card_name, problem=rule) if rule else stack.card_name
    picture = say("print-picture", file=bidi.file_name(stack.picture.name)) if stack.picture else ""
    return f"{named} · {picture}" if picture else named


def _texts(old: Box, new: Box) -> Iterator[_Row]:
    """A row for all the faces of a card that change alike."""
    before, after = ({stack.key: stack for stack in box.stacks} for box in (old, new))
    every, changed = before | after, defaultdict[_Row, list[Stack]](list)
    for key, stack in every.items():
        was, now = _wording(before.get(key)), _wording(after.get(key))
        if was != now:
            changed[stack.face.card, was, now].append(stack)
        elif before[key].front != stack.front:
            changed[stack.face.card, was, say("print-other-look")].append(stack)
    for (card, was, now), stacks in changed.items():
        is_whole = len(stacks) == sum(stack.face.card == card for stack in every.values())
        yield stacks[0].card_name if is_whole else words(Listed((one.name for one in stacks), "comma")), was, now


def _rulebook(rules: Rules) -> dict[tuple[str, str], str]:
    """Each rule by its heading and its topic, which pair it with the same rule of another edition."""
    cards = {
        card: say("rules-card-rules", card=rules.names(card), rules=" ".join(card_rules(rules, card, in_rulebook=True)))
        for card in rules.cards_in_deck
    }
    fine_points = {point: point for point in rulebook.fine_points(rules)}
    triggers = {f"triggers.{name}": rule for name, rule in rulebook.trigger_rules(rules).items()}
    sections = {
        say("rules-set-up"): rulebook.set_up(rules, at_table=True),
        say("rules-a-turn"): rulebook.turn_rules(rules, at_table=True) | fine_points,
        say("rules-the-cards"): cards | triggers,
        say("rules-the-end"): end_rules(rules, at_table=True),
    }
    return {(heading, topic): rule for heading, topics in sections.items() for topic, rule in topics.items()}


def _reworded(old: Rules, new: Rules) -> list[_Row]:
    before, after = _rulebook(old), _rulebook(new)
    headings = [heading for heading, _ in after]
    rows = ((key[0], before.get(key, _ABSENT), after.get(key, _ABSENT)) for key in before | after)
    return sorted((row for row in rows if row[1] != row[2]), key=lambda row: headings.index(row[0]))


def _rules(old: Box, new: Box) -> Iterator[_Row]:
    """At the usual count, and at each that has rules of its own in either edition."""
    if old.tables.keys() != new.tables.keys():
        yield say("print-players"), *(words(player_counts(sorted(box.tables))) for box in (old, new))
    shared = [count for count in new.tables if count in old.tables]
    if not shared:
        yield from _reworded(*(next(iter(box.tables.values())) for box in (old, new)))
    special = {int(count) for box in (old, new) for count in box.game.file.with_players}
    usual = [count for count in shared if count not in special]
    counts = defaultdict[_Row, list[int]](list)
    for group in filter(None, [usual, *([count] for count in shared if count in special)]):
        for row in _reworded(old.tables[group[0]], new.tables[group[0]]):
            counts[row] += group
    for (heading, *wordings), own in counts.items():
        only = say("print-only-with", heading=heading, players=player_counts(sorted(own)))
        yield heading if len(own) == len(shared) else only, *wordings


def _keys(old: Box, new: Box) -> list[_Row]:
    count = next((count for count in new.tables if count in old.tables), None)
    found = alterations(old.game, new.game, count) if count else []
    return [(words(one.key), words(one.before), words(one.after)) for one in found]


def _section(title: str, first: str, rows: Iterable[_Row]) -> list[Block]:
    listed = list(rows)
    return [Heading(title), Table([first, say("print-before"), say("print-after")], listed)] if listed else []


def page(prototype: Prototype) -> Page:
    old, new = prototype.old, prototype.box
    assert old
    blocks = [
        *_section(say("print-counts"), say("print-card"), _counts(old, new)),
        *_section(say("print-texts"), say("print-card"), _texts(old, new)),
        *_section(say("print-sentences"), say("print-where"), _rules(old, new)),
    ]
    return Page(
        say("print-changes-title", edition=prototype.edition),
        say("print-changes-since", old=prototype.old_edition),
        [*(blocks or [Text(say("print-no-changes"))]), *_section(say("print-keys"), say("print-key"), _keys(old, new))],
    )
