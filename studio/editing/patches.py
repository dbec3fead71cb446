"""What a file, a variant or a player count must say for a game to come out as wanted: the reverse of merging."""

from collections.abc import Mapping
from typing import Any

from fairdeck.reports.files.toml_text import same
from fairdeck.sim.rules.layers import NAMED_RULES, Document, KeyPath, Layer, as_table, is_merged, is_removable, merge
from fairdeck.sim.rules.sources import combine

_BY_COUNT = "with_players"


def without(document: Mapping[str, Any], *keys: str) -> Document:
    return {key: value for key, value in document.items() if key not in keys}


def combined(layers: list[Layer]) -> Document:
    document = combine(layers)
    return document if document[_BY_COUNT] else without(document, _BY_COUNT)


def _difference(below: Document, wanted: Document, own: Document, path: KeyPath = ()) -> Document:
    """What `own` says already stays, even if it need not be said."""
    patch: Document = {key: False for key in below if key not in wanted and is_removable((*path, key))}
    for key, value in wanted.items():
        here, old = (*path, key), below.get(key)
        if isinstance(value, Mapping) and isinstance(old, Mapping) and is_merged(here):
            inner = _difference(as_table(old), as_table(value), as_table(own.get(key)), here)
            if here == ("pace",) and not same(merge(as_table(old), inner, here), value):
                inner = as_table(value)  # a later pace replaces an earlier one whole
            patch |= {key: inner} if inner or own.get(key) == {} else {}
        elif not same(old, value) or same(own.get(key), value):
            patch[key] = value
    for section in ("assumptions", "variants", *NAMED_RULES) if not path else ():
        if section not in wanted and as_table(below.get(section)):
            patch[section] = dict.fromkeys(below[section], False)
    return patch


def _agree(first: Document, second: Document) -> bool:
    return same(*({key: value for key, value in side.items() if value != {}} for side in (first, second)))


def patch_for(below: Document, wanted: Document, own: Document) -> Document | None:
    """None if no patch can say it, since most keys cannot be taken away."""
    patch = _difference(below, wanted, own)
    return patch if _agree(merge(below, patch), wanted) else None


def extending(bases: list[Layer], wanted: Document, own: Document) -> Document | None:
    """The same for a file that extends others. What it sets holds at every player count, so those are put back."""
    sections, listed = as_table(wanted.get(_BY_COUNT)), as_table(own.get(_BY_COUNT))
    patch = _difference(without(combine(bases), _BY_COUNT), without(wanted, _BY_COUNT), own)
    left = combine([*bases, Layer("", patch)])[_BY_COUNT]
    counts: Document = {count: False for count in left if count not in sections}
    for count, section in sections.items():
        if count not in left or not same(left[count], section) or listed.get(count):
            counts[count] = _difference(left.get(count, {}), section, as_table(listed.get(count)))
    patch |= {_BY_COUNT: counts} if counts else {}
    return {"extends": own["extends"], **patch} if _agree(combine([*bases, Layer("", patch)]), wanted) else None
