"""What turns the deck of one edition into that of another."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from fairdeck.reports.printing.box import Box, Stack
from fairdeck.sim.rules.faces import FaceKey


@dataclass(frozen=True)
class Reprint:
    printed: Sequence[Stack]  # to add, and the replacements
    added: Sequence[Stack]
    replaced: Sequence[Stack]  # as they were, so that they can be found in the old deck
    removed: Sequence[Stack]


def with_copies(stacks: Iterable[Stack], copies: Mapping[FaceKey, int]) -> list[Stack]:
    return [replace(stack, copies=copies[stack.key]) for stack in stacks if copies.get(stack.key)]


def _lacking(wanted: Box, at_hand: Box) -> Counter[FaceKey]:
    """Cards are matched by what is printed on them, so renaming a key costs no paper."""
    spare, lacking = Counter(stack.front for stack in at_hand.stacks for _ in range(stack.copies)), Counter[FaceKey]()
    for stack in wanted.stacks:
        found = min(spare[stack.front], stack.copies)
        spare[stack.front] -= found
        lacking[stack.key] = stack.copies - found
    return lacking


def reprint(old: Box, new: Box) -> Reprint:
    coming, going = _lacking(new, old), _lacking(old, new)
    return Reprint(
        printed=with_copies(new.stacks, coming),
        added=with_copies(new.stacks, coming - going),
        replaced=with_copies(old.stacks, coming & going),
        removed=with_copies(old.stacks, going - coming),
    )
