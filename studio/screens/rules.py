"""Every key that is not a card's, beside the rulebook that they make."""

from collections.abc import Callable
from dataclasses import replace

from fairdeck.analysis.criteria.idle_keys import idle_keys
from fairdeck.analysis.metrics.thresholds import JudgedFile
from fairdeck.reports.language import say, words
from fairdeck.reports.number_words import player_counts
from fairdeck.reports.render.page import Text
from fairdeck.reports.views.rules import rules_in_words
from fairdeck.sim.messages import Names
from fairdeck.sim.rules.layers import NAMED_RULES, Document, as_table, flatten, merge
from fairdeck.sim.rules.schema import Variant
from fairdeck.sim.rules.sources import variant_patch
from fairdeck.studio.editing.patches import without
from fairdeck.studio.forms import fields, values
from fairdeck.studio.forms.kinds import fields_of
from fairdeck.studio.forms.names import texts, variant_text
from fairdeck.studio.forms.values import Field
from fairdeck.studio.parts import Blocks, Group, Link, Note, Part
from fairdeck.studio.screens import scopes
from fairdeck.studio.visit import Visit

ELSEWHERE = ("format", "extends", "edition", "cards", "deck")  # the studio sees to these, or another screen does
_BASICS = ("label", "about", "changed_since_about", "players", "hand_size", "max_turns")
_FIRST = ("turn", "deal", "opening", "end", "score", "attributes", "labels", "rules", *NAMED_RULES)
_OF_THE_FILE = ("label", "about", "changed_since_about", "variants", "with_players", "assumptions", "keep")


def _what_it_changes(visit: Visit, field: Field, patch: object) -> list[Part | None]:
    keys = dict.fromkeys(field.game.key_name(".".join(path)) for path, _ in flatten(variant_patch(as_table(patch))))
    told = say("setup-changes", keys="; ".join(keys)) if keys else say("setup-changes-nothing")
    ways = [
        Link(say("setup-change", screen=screen), visit.url(screen, scope=field.key)) for screen in ("cards", "rules")
    ]
    return [Note(told, style="note"), Group(ways, style="row")]


def _titled(part: Part, sentence: str) -> Part:
    """Folded under what it says, with its key inside."""
    if isinstance(part, Group):
        part.fold, part.title, part.hint = "shut", sentence or part.title, part.title
    return part


def _variants(visit: Visit, field: Field) -> Part:
    def variant(own: Field) -> Part:
        parts = [*_what_it_changes(visit, own, own.value), *fields.controls(own, Variant)]
        return _titled(own.group(parts), variant_text(own.value))

    return fields.entries(field, variant, "house_rule")


def _assumptions(visit: Visit, field: Field) -> Part:
    def assumption(own: Field) -> Part:
        told = as_table(own.value).get("text") if isinstance(own.value, dict) else own.value
        part, rests_on = fields.control(own), own.slot.at("rests_on")
        if isinstance(part, Group) and not rests_on.value:

            def turn(is_firm: bool) -> None:
                own.slot.put(
                    without(as_table(own.value), "rests_on") | {"text": told} | ({"rests_on": []} if is_firm else {})
                )

            part.parts = [
                *part.parts,
                own.form.switch(f"{rests_on.key}:firm", say("setup-firm"), rests_on.value == [], turn),
            ]
        return _titled(part, words(Names(tuple(texts(told)))))

    return fields.entries(field, assumption, "text")


def _by_count(visit: Visit, field: Field) -> Part:
    def section(count: str) -> Part:
        own = field.inner(field.slot.at(count), field.kind, player_counts([int(count)]) if count.isdecimal() else count)
        remove = field.form.button(
            f"{own.key}:remove", say("edit-remove", name=own.label), lambda: own.slot.put(None), sign="✕", style="small"
        )
        return Group([own.group(_what_it_changes(visit, own, own.value)), remove], style="entry boxed")

    return field.group(list(map(section, as_table(field.value))))


def _labels(visit: Visit, field: Field) -> Part:
    """For each attribute and value that is a word."""
    kind, game = field.kind.entry, field.game
    assert kind
    own = [word for name, every in game.values.items() for word in (name, *every) if not word.lstrip("-").isdecimal()]
    each = (
        field.inner(field.slot.at(word, []), replace(kind, is_optional=True), word)
        for word in dict.fromkeys([*own, *as_table(field.value)])
    )
    return field.group(list(map(values.several_texts, each)))


def _numbers(visit: Visit, field: Field) -> Part:
    def number(own: Field) -> Part:
        uses = [kind for _, kind in own.game.uses(own.label)]
        if not uses or isinstance(own.value, list):
            return values.named_number(
                replace(own, hint=own.game.number_name(own.label) if uses else say("setup-unused"))
            )
        return values.number(
            replace(own, kind=replace(uses[0], default=None, is_optional=False), hint=own.game.number_name(own.label))
        )

    return fields.entries(field, number)


def _pace(visit: Visit, field: Field) -> Part:
    """As between files, a new pace replaces the old: else it would do nothing, or meet the old one's turns."""
    old = as_table(field.slot.value)

    def put(new: Document) -> None:
        changed = {key: value for key, value in new.items() if old.get(key) != value}
        field.slot.put(merge(old, changed, ("pace",)) if changed else new)

    return fields.control(replace(field, slot=replace(field.slot, put=put)))


_OWN_WAY: dict[str, Callable[[Visit, Field], Part]] = {
    "variants": _variants,
    "with_players": _by_count,
    "labels": _labels,
    "pace": _pace,
    "rules": _numbers,
    "assumptions": _assumptions,
}


def _as_panel(part: Part) -> Part:
    if not (isinstance(part, Group) and part.title):
        return Group([part], style="panel")
    part.fold, part.style = "shut", "panel"
    return part


def _rulebook(visit: Visit, root: Field) -> Group:
    rules = root.game.rules
    told = Blocks(rules_in_words(rules, lambda title: Text(title, "lead"))) if rules else Note(say("cards-no-reading"))
    return Group([told], say("setup-rulebook"), level=2, style="panel rulebook scrolls", id="rulebook")


def build(visit: Visit) -> list[Part | None]:
    root, kinds = scopes.root(visit), fields_of(JudgedFile)
    hidden = [
        *ELSEWHERE,
        *(_OF_THE_FILE if visit.scope else ()),
        *["changed_since_about"][: not root.game.document.get("changed_since_about")],
    ]

    def section(name: str) -> Part:
        field = root.inner(root.slot.at(name, kinds[name].default), kinds[name])
        part = _OWN_WAY[name](visit, field) if name in _OWN_WAY else fields.control(field)
        return _as_panel(part)

    basics = fields.controls(root, JudgedFile, [name for name in _BASICS if name not in hidden])
    others = [name for name in dict.fromkeys([*_FIRST, *kinds]) if name not in (*hidden, *_BASICS)]
    idle = [Note(words(text), mark="warning") for text in idle_keys(visit.game).values()] if visit.game else []
    sections = Group(
        [*idle, Group(basics, say("setup-basics"), fold="open", style="panel"), *map(section, others)], style="editor"
    )
    return [scopes.chooser(visit), Group([sections, _rulebook(visit, root)], style="halves")]
