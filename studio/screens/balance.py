"""The things that a designer tries most: counts, numbers, variants, and who plays."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from fairdeck.analysis.metrics.thresholds import JudgedFile
from fairdeck.reports.language import say
from fairdeck.reports.number_words import bots_of_kind, listed, player_counts
from fairdeck.sim.bots.roster import LADDER
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message
from fairdeck.sim.rules.layers import Document, as_table, format_value, value_at
from fairdeck.sim.rules.values import Holds
from fairdeck.studio.editing import reading
from fairdeck.studio.editing.drafts import GAMES
from fairdeck.studio.forms import deck, values
from fairdeck.studio.forms.kinds import Slot, fields_of
from fairdeck.studio.forms.names import NUMBERS, Vocabulary, field_name
from fairdeck.studio.forms.values import Field, whole_game
from fairdeck.studio.parts import Group, Link, Note, Part
from fairdeck.studio.screens import faces
from fairdeck.studio.screens.start import list_drop
from fairdeck.studio.visit import Visit

_KINDS = fields_of(JudgedFile)


def _root(visit: Visit) -> Field:
    draft, rules = visit.draft, None
    known = as_table(draft.editor.document.get("variants"))
    variants = tuple(name for name in draft.table.variants if name in known)
    seen = draft.editor.seen(*(("variants", name) for name in variants))
    with suppress(InputError):
        rules = visit.rules_in(variants)

    def put(wanted: Document) -> None:
        visit.write(draft.editor.text_as_played(variants, wanted))

    return whole_game(visit.form, Slot("", seen, put, seen), rules)


def _elsewhere(visit: Visit, root: Field, key: str) -> str:
    """The player counts that keep a value of their own, which a change here does not reach."""
    if visit.draft.editor.setter(visit.draft.table.variants, tuple(key.split("."))):
        return ""  # a variant holds at every count
    own = {
        count: value_at(as_table(one), tuple(key.split(".")))
        for count, one in as_table(root.game.document.get("with_players")).items()
    }
    told = (
        say("balance-elsewhere", players=player_counts([int(count)]), value=format_value(value))
        for count, value in own.items()
        if value is not None and count.isdecimal()
    )
    return listed(told, "space")


def _card(visit: Visit, root: Field, card: str, name: str) -> Group:
    rules, kind = root.game.rules, _KINDS["deck"].entry
    assert kind
    count, by_face = deck.copies(
        root.inner(root.slot.at("deck").at(card), kind, say("edit-copies-of", card=name)), card
    )
    count.sign, count.hint = " ", _elsewhere(visit, root, f"deck.{card}")
    several = len(rules.faces_of(card)) if rules else 1
    total = (
        Note(say("balance-each", faces=several, cards=rules.totals[card]), style="note")
        if rules and several > 1
        else None
    )
    face = faces.kind_of_card(rules, card, name)
    way = Link(name, visit.url("cards", card=card), face=face)
    return Group([way, count, total, by_face], style="stack" + " empty" * bool(rules and not rules.totals[card]))


def _deck(visit: Visit, root: Field) -> Group:
    rules, start, total = root.game.rules, visit.draft.start(), None
    if rules:
        now, was = sum(rules.copies), sum((start.rules(playable=False) if start else rules).copies)
        total = Note(
            say("balance-was", count=was) if was != now else "",
            say("common-cards", count=now),
            style="total",
            id="total",
        )
    cards = Group([_card(visit, root, *pair) for pair in root.game.cards.items()], style="deck")
    return Group([total, cards, list_drop(visit, say("balance-drop"))], say("balance-deck"), level=2, style="panel")


def _numbers(visit: Visit, root: Field) -> Iterator[Part]:
    game = root.game
    found = [(root.slot.at("hand_size"), _KINDS["hand_size"], field_name(_KINDS["hand_size"]))]
    for name in game.numbers:
        uses = [kind for _, kind in game.uses(name)]
        found += [(root.slot.at("rules").at(name), uses[0], game.number_name(name))] if uses else []
    for slot, kind in game.keys:
        value = kind.default if slot.value is None else slot.value
        if kind.holds in NUMBERS and not isinstance(value, str | None) and value != []:
            found.append((slot, kind, game.place(slot.key, kind)))
    for slot, kind, label in found:
        field = replace(
            root.inner(slot, replace(kind, is_optional=False), label), hint=_elsewhere(visit, root, slot.key)
        )
        yield values.numbers(field) if kind.holds is Holds.NUMBERS else values.number(field)


def _variants(visit: Visit) -> Group | None:
    draft = visit.draft
    known = Vocabulary(draft.editor.document).variants
    chosen = tuple(name for name in draft.table.variants if name in known)

    def switch(name: str) -> Part:
        def turn(on: bool) -> None:
            now = tuple(one for one in (*chosen, name) if one != name) + (name,) * on
            if on and visit.game:  # two that contradict each other are refused here, where it is plain why
                reading.checked(draft.path, draft.text, now)
            draft.change(table=replace(draft.table, variants=now))

        return visit.form.switch(f"variant:{name}", known[name], name in chosen, turn)

    def adopt() -> None:
        draft.change(draft.editor.text_of(draft.game()), replace(draft.table, variants=()))
        visit.tell(Message("balance-adopted"))

    button = visit.form.button("adopt", say("balance-adopt", count=len(chosen)), adopt) if chosen else None
    return (
        Group(
            [*map(switch, known), button], say("balance-variants"), say("balance-variants-hint"), level=2, style="panel"
        )
        if known
        else None
    )


def bot_options() -> dict[str, str]:
    return {name: bots_of_kind(name) for name in LADDER}


def _who_plays(visit: Visit, root: Field) -> Group | None:
    if not visit.game:
        return None
    draft, form, allowed = visit.draft, visit.form, visit.game.file.players.counts
    now = draft.table
    counts, bots = [count for count in now.players if count in allowed] or list(allowed), now.bots.split(",")

    def put_counts(chosen: list[str]) -> None:
        if not chosen:
            raise InputError(Message("balance-needs-count"))
        draft.change(
            table=replace(now, players=() if len(chosen) == len(allowed) else tuple(map(int, chosen)), bots=bots[0])
        )

    def put_bots(seated: list[str], players: tuple[int, ...]) -> None:
        is_slow = any(LADDER[bot].traits.budget for bot in seated)
        mix = ",".join(seated) if len(set(seated)) > 1 else seated[0]
        draft.change(table=replace(now, players=players, bots=mix, games=GAMES[0] if is_slow else now.games))

    def seat(n: int) -> Part:
        seated = bots if len(bots) == counts[0] else bots[:1] * counts[0]

        def put(bot: str) -> None:
            put_bots([*seated[:n], bot, *seated[n + 1 :]], (counts[0],))

        return form.menu(
            f"seat:{n + 1}",
            say("common-seat", seat=n + 1),
            seated[n],
            {one: say("figure-bot", name=one) for one in LADDER},
            put,
        )

    chips = root.chips("players", {str(count): str(count) for count in allowed}, list(map(str, counts)), put_counts)
    options = bot_options() | ({now.bots: say("balance-mixed")} if bots[1:] else {})
    games = {str(count): say("common-games", count=count) for count in GAMES}
    menus = [
        form.menu("bots", say("balance-bots"), now.bots, options, lambda bot: put_bots(bot.split(","), now.players)),
        form.menu(
            "games",
            say("balance-games"),
            str(now.games),
            games,
            lambda count: draft.change(table=replace(now, games=int(count))),
        ),
    ]
    seats = Group([Group(list(map(seat, range(counts[0]))), style="row")], say("balance-by-seat"), fold="shut")
    parts = [
        Group([chips], say("balance-players")),
        Group(menus, style="row"),
        seats if len(counts) == 1 else Note(say("balance-one-count"), style="note"),
    ]
    return Group(parts, say("balance-who"), level=2, style="panel")


def build(visit: Visit) -> list[Part | None]:
    root = _root(visit)
    numbers = Group(
        [Group(list(_numbers(visit, root)), style="numbers")], say("balance-numbers"), level=2, style="panel"
    )
    return [_deck(visit, root), numbers, _who_plays(visit, root), _variants(visit)]
