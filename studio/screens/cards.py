"""The cards, and the one that is being changed."""

from fairdeck.analysis.metrics.thresholds import JudgedFile
from fairdeck.reports import bidi
from fairdeck.reports.language import say
from fairdeck.reports.rules.card_rules import card_rules
from fairdeck.sim.messages import Message
from fairdeck.sim.rules.card_schema import Card
from fairdeck.sim.rules.layers import as_table
from fairdeck.studio.forms import card_edits, deck, fields
from fairdeck.studio.forms.kinds import fields_of
from fairdeck.studio.forms.values import Field
from fairdeck.studio.parts import Group, Link, Note, Part
from fairdeck.studio.screens import faces, scopes
from fairdeck.studio.visit import Visit

_LOOKS, _LAYING, _DOING = ("label", "faces"), ("match", "answers", "blocks"), ("effects", "names", "then")


def _add(visit: Visit, root: Field, name: str, like: str = "") -> str:
    document, key = card_edits.with_card(root.game.document, name, like)
    root.slot.put(document)
    return visit.here(card=key)


def _tools(visit: Visit, root: Field, card: str) -> Group:
    name, taken = root.game.cards[card], root.game.cards.values()

    def copy() -> str:
        names = (bidi.plain(say("cards-copy-name", name=name, number=n)) for n in range(2, len(taken) + 3))
        return _add(visit, root, next(one for one in names if one not in map(bidi.plain, taken)), card)

    def remove() -> str:
        root.slot.put(card_edits.without_card(root.game.document, card))
        visit.tell(Message("cards-removed", name=name))
        return visit.here(card="")

    form = visit.form
    return Group(
        [form.button("copy-card", say("cards-copy"), copy), form.button(f"remove:{card}", say("cards-remove"), remove)],
        style="tools",
    )


def _card(visit: Visit, root: Field, card: str) -> Group:
    rules, name, kinds = root.game.rules, root.game.cards[card], fields_of(JudgedFile)
    own = root.inner(root.slot.at("cards").at(card), kinds["cards"], name)
    copies = deck.copies(root.inner(root.slot.at("deck").at(card), kinds["deck"], say("cards-copies")), card)
    total = Note(say("cards-in-deck", own=rules.totals[card], all=sum(rules.copies)), style="note") if rules else None
    reads = Note(
        " ".join(card_rules(rules, card)) if rules else say("cards-no-reading"), id="reads-back", style="reads scrolls"
    )
    others = [key for key in Card.model_fields if key not in (*_LOOKS, *_LAYING, *_DOING)]
    is_used = bool(as_table(own.slot.value).keys() & set(others))
    parts = [
        Group([faces.kind_of_card(rules, card, name), reads, _tools(visit, root, card)], style="card-head"),
        Group([*fields.controls(own, Card, _LOOKS), *copies, total], say("cards-looks"), level=3),
        Group(fields.controls(own, Card, _LAYING), say("cards-laying"), level=3),
        Group(fields.controls(own, Card, _DOING), say("cards-doing"), level=3),
        Group(fields.controls(own, Card, others), say("cards-more"), fold="open" if is_used else "shut", style="more"),
    ]
    return visit.form.group(own.key, parts, name, level=2, style="panel editor")


def build(visit: Visit) -> list[Part | None]:
    root = scopes.root(visit)
    cards, asked = root.game.cards, visit.query.get("card", "")
    chosen = asked if asked in cards else next(iter(cards), "")
    links: list[Part | None] = [
        Link(
            name, visit.here(card=card), is_current=card == chosen, face=faces.kind_of_card(root.game.rules, card, name)
        )
        for card, name in cards.items()
    ]
    adder = fields.adder(
        root.inner(root.slot.at("cards"), root.kind), say("cards-new"), lambda name: _add(visit, root, name)
    )
    rack = Group([Group(links, style="deck"), adder], say("cards-all"), level=2, style="panel rack")
    return [scopes.chooser(visit), Group([rack, _card(visit, root, chosen) if chosen else None], style="split")]
