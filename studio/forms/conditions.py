"""A condition, built from menus."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from fairdeck.reports.language import say
from fairdeck.reports.rules.condition_words import condition_words
from fairdeck.sim.errors import InputError
from fairdeck.sim.messages import Message
from fairdeck.sim.rules import conditions
from fairdeck.sim.rules.conditions import (
    ALWAYS,
    BOUNDS,
    COUNTS,
    FACTS,
    LATER_FACTS,
    RELATIONS,
    AtEdge,
    Compared,
    Condition,
    Counted,
    Fact,
    Has,
    Joined,
    Not,
)
from fairdeck.sim.rules.values import Holds, whole
from fairdeck.studio.forms import values
from fairdeck.studio.forms.names import Vocabulary, choice_name
from fairdeck.studio.forms.values import Field
from fairdeck.studio.parts import Group, Note, Part

Put = Callable[[Condition | None], None]  # None takes it out
_SUBJECTS, _HALVES = ("card", "top", "this", "drawn"), ("first", "second")
_TESTS = [*RELATIONS, *_SUBJECTS, "edge", *FACTS, *LATER_FACTS, *COUNTS]
_ONLY_FOLLOWING, _COUNTING = ("this", "legal"), ("always", "never", *COUNTS)


def parsed(game: Vocabulary, text: object) -> Condition | None:
    with suppress(InputError):
        return conditions.parse(str(text), {**game.values, "card": list(game.cards)}, {})
    return None


def _test_of(leaf: Condition) -> str:
    match leaf:
        case Fact(word) | Compared(word) | Has(word) | Counted(word):
            return word
    return "edge"


def _leaf(game: Vocabulary, test: str, attribute: str = "") -> Condition:
    attribute = attribute or next(iter(game.values), "card")
    if test in _SUBJECTS:
        return Has(test, attribute, tuple(game.values_of(attribute))[:1])
    if test in COUNTS:
        return Counted(test, BOUNDS[0], 2, attribute if test == "streak" else "")
    return (
        Fact(test)
        if test in (*FACTS, *LATER_FACTS)
        else Compared(test, attribute)
        if test in RELATIONS
        else AtEdge(attribute)
    )


def _joined(word: str, parts: list[Condition | None]) -> Condition | None:
    own = [part for part in parts if part]
    flat = [
        inner for part in own for inner in (part.parts if isinstance(part, Joined) and part.word == word else [part])
    ]
    return Joined(word, tuple(flat)) if flat[1:] else next(iter(flat), None)


def _which_values(field: Field, name: str, leaf: Has, put: Put) -> list[Part | None]:
    def put_values(chosen: list[str]) -> None:
        if not chosen:
            raise InputError(Message("edit-needs-value"))
        put(replace(leaf, values=tuple(chosen), half=""))

    options = {half: say("edit-half", half=half or "some") for half in ("", *_HALVES)}
    half = field.form.menu(
        f"{name}:half",
        say("edit-which-values"),
        leaf.half,
        options,
        lambda half: put(replace(leaf, half=half)),
        sign=" ",
    )
    return [half, field.chips(f"{name}:is", field.game.values_of(leaf.attribute), leaf.values, put_values)]


def _which_bound(field: Field, name: str, leaf: Counted, put: Put) -> list[Part | None]:
    form, bounds = field.form, {bound: say("edit-bound", bound=bound.replace(" ", "_")) for bound in BOUNDS}

    def put_number(text: str) -> None:
        put(replace(leaf, number=whole(text)))

    return [
        form.menu(
            f"{name}:bound",
            say("edit-which-bound"),
            leaf.bound,
            bounds,
            lambda one: put(replace(leaf, bound=one)),
            sign=" ",
        ),
        form.control("number", f"{name}:number", say("edit-how-many"), leaf.number, put_number, sign=" "),
    ]


def _leaf_parts(field: Field, name: str, leaf: Condition, put: Put) -> list[Part | None]:
    form, game, test, attribute = field.form, field.game, _test_of(leaf), getattr(leaf, "attribute", "")
    follows = field.kind.holds in (Holds.FOLLOWING, Holds.WAYS)
    tests = {
        one: say("edit-test", test=one.replace(" ", "_"), key=one)
        for one in _TESTS
        if (follows or one not in _ONLY_FOLLOWING) and (field.kind.holds is not Holds.COUNTS or one in _COUNTING)
    }
    parts: list[Part | None] = [
        form.menu(
            f"{name}:test", say("edit-which-test"), test, tests, lambda one: put(_leaf(game, one, attribute)), sign=" "
        )
    ]
    if attribute:
        options = game.attributes | {"card": say("edit-kind-of-card")}
        label = say("edit-which-attribute")
        parts.append(
            form.menu(f"{name}:of", label, attribute, options, lambda one: put(_leaf(game, test, one)), sign=" ")
        )
    if isinstance(leaf, Counted):
        return parts + _which_bound(field, name, leaf, put)
    return parts + (_which_values(field, name, leaf, put) if isinstance(leaf, Has) else [])


def _node(field: Field, name: str, tree: Condition, put: Put, *, is_root: bool = False) -> Group:
    form, node, is_negated = field.form, tree, False
    while isinstance(node, Not):
        node, is_negated = node.part, not is_negated

    def put_inside(inner: Condition | None) -> None:
        put(Not(inner) if inner and is_negated else inner)

    def join(word: str) -> Part:
        def add() -> None:
            put(_joined(word, [tree, _leaf(field.game, "hand" if field.kind.holds is Holds.COUNTS else "same")]))

        return form.button(f"{name}:{word}", say("edit-join", word=word), add, style="small")

    tools = [
        form.switch(f"{name}:not", say("edit-not"), is_negated, lambda on: put(Not(node) if on else node), kind="chip"),
        *map(join, ("and", "or")),
        None
        if is_root
        else form.button(f"{name}:remove", say("edit-remove-condition"), lambda: put(None), sign="✕", style="small"),
    ]
    negation = Note(say("edit-negated"), style="negated") if is_negated else None
    if not isinstance(node, Joined):
        return Group(
            [negation, *_leaf_parts(field, name, node, put_inside), Group(tools, style="tools")], style="row leaf"
        )
    word, parts = node.word, node.parts

    def child(n: int) -> Group:
        return _node(
            field,
            f"{name}-{n + 1}",
            parts[n],
            lambda one: put_inside(_joined(word, [*parts[:n], one, *parts[n + 1 :]])),
        )

    options = {one: say("edit-joined", word=one) for one in ("and", "or")}
    which = form.menu(
        f"{name}:joint", say("edit-which-joint"), word, options, lambda one: put_inside(Joined(one, parts)), sign=" "
    )
    head = Group([negation, which, Group(tools, style="tools")], style="row")
    return Group([head, *map(child, range(len(parts)))], style="joined")


def condition(field: Field) -> Part:
    """It reads back as a clause, and opens into menus."""
    form, slot, parts = field.form, field.slot, list[Part | None]()
    if field.kind.is_optional:
        options = {"": choice_name(field.kind, None), "own": choice_name(field.kind, "own")}
        first = conditions.written(_leaf(field.game, "same"))
        chosen = "" if slot.value is None else "own"
        parts.append(
            form.menu(
                f"{field.key}:has", field.label, chosen, options, lambda own: slot.put(first if own else None), sign=" "
            )
        )
    if field.value is None:
        return field.group(parts)
    if not (tree := parsed(field.game, field.value)):
        return values.text(field)
    menus = _node(field, field.key, tree, lambda new: slot.put(conditions.written(new or ALWAYS)), is_root=True)
    clause = (
        say("edit-test", test=_test_of(tree), key="")
        if tree in (ALWAYS, conditions.NEVER)
        else condition_words(field.game.rules, tree)
        if field.game.rules
        else field.value
    )
    fold = Group([menus], clause, fold="open" if field.kind.is_optional else "shut", style="condition")
    return field.group([*parts, fold])


def ways(field: Field) -> Part:
    """Several conditions, of which one is picked."""
    own = field.slot.items()

    def way(n: int) -> Part:
        label = say("edit-way", number=n + 1) if own[1:] else say("edit-one-way")
        remove = field.form.button(
            f"{own[n].key}:gone", say("edit-remove-way"), lambda: own[n].put(None), style="small"
        )
        return Group([condition(field.inner(own[n], field.kind, label)), remove if own[1:] else None])

    def add() -> None:
        field.slot.put([*(one.value for one in own), conditions.LEGAL.name])

    return field.group(
        [*map(way, range(len(own))), field.form.button(f"{field.key}:add", say("edit-add-way"), add, style="small")]
    )
