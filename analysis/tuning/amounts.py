"""The levers that are more or less of one thing: copies of a card, a range of numbers, an amount, the refills."""

import statistics
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from fairdeck.analysis.tuning.moves import Choice, Kind, Lever, path_of, setting
from fairdeck.sim.limits import MAX_CARDS, MAX_RUN
from fairdeck.sim.rules import amounts
from fairdeck.sim.rules.card_schema import Effect
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.layers import KeyPath
from fairdeck.sim.rules.verbs import WITH_AMOUNT
from fairdeck.sim.tables.plays import rows_of

Asked = Callable[[str], Iterable[int]]  # values that a key should have among its choices, such as its bounds
_ABOVE, _EVERY_ONE_TO, _FEWEST_DEALT, _MOST_REFILLS_TRIED = 4, 12, 5, 24


def written(effects: Iterable[Effect]) -> list[Any]:
    """As a game file has them."""
    tables = [one.model_dump(exclude_defaults=True) for one in effects]
    return [table["do"] if table.keys() == {"do"} else table for table in tables]


def effect_lists(rules: Rules) -> Iterator[tuple[str, list[Effect]]]:
    return amounts.effect_lists(rules.file, rules.cards_in_deck)


def uses(rules: Rules) -> Iterator[tuple[str, Any]]:
    """Each key in play that holds an amount or refills, with the number or its name."""
    every = amounts.amounts(rules.file, rules.cards_in_deck)
    return ((key, written) for key, written in every if rules.counts_points or not key.endswith(".points"))


def _near(now: int, asked: Iterable[int], least: int = 1) -> list[int]:
    """A huge number can come all the way down, in ever finer steps."""
    far = np.geomspace(_EVERY_ONE_TO, now, 10).round().astype(int).tolist() if now > _EVERY_ONE_TO else []
    values = {*range(least, min(now, _EVERY_ONE_TO)), *far, *range(now - 2, now + _ABOVE + 1)}
    return sorted(({value for value in values if least <= value <= MAX_CARDS} | set(asked)) - {now})


def _ordered(key: str, kind: Kind, now: float, choices: Iterable[Choice], *also: KeyPath) -> Lever:
    every = sorted([Choice(amount=now), *choices], key=lambda one: one.amount)
    return Lever(key, kind, tuple(every), True, (path_of(key), *also))


def _number(key: str, now: int, values: Iterable[int]) -> Lever:
    return _ordered(key, "number", now, (setting(key, now, value, abs(value - now), 0, value) for value in values))


def _target(key: str, now: int, asked: Iterable[int]) -> Lever:
    """A point more or less is nothing, so a step is a tenth of it."""
    step = max(round(now / 10), 1)
    values = {*range(now % step or step, min(2 * now, MAX_CARDS) + 1, step), *asked} - {now}
    return _ordered(key, "number", now, (setting(key, now, to, -(-abs(to - now) // step), 0, to) for to in values))


def _refills(key: str, now: list[int]) -> Lever:
    """The largest hand shrinks first; or the last ones go."""
    shrunk = [now]
    while max(shrunk[-1]) > 1:
        hands = list(shrunk[-1])
        hands[max(range(len(hands)), key=lambda n: (hands[n], n))] -= 1
        shrunk.append(hands)
    shrunk = shrunk[:: -max(len(shrunk) // _MOST_REFILLS_TRIED, 1)]
    grown = [[size + more for size in now] for more in (1, 2)]
    options = {tuple(hands): hands for hands in (*shrunk, *(now[:n] for n in range(len(now))), *grown) if hands != now}
    choices = [setting(key, now, one, abs(sum(one) - sum(now)), 0, sum(one) + len(one)) for one in options.values()]
    return _ordered(key, "number", sum(now) + len(now), choices)


def _play_size(rules: Rules, key: str, now: int, asked: Iterable[int]) -> Lever:
    """It keeps some play of that kind, and stops at the largest that the deck can make."""
    kind, _, end = key.removeprefix("plays.").rpartition(".")
    sizes = {row.size for row in rows_of(rules) if row.kind == kind and abs(row.size - now) <= _ABOVE}
    return _number(key, now, sorted({*sizes, *asked, now - (end == "least")} - {0, now}))


def _copies(rules: Rules, card: str, asked: Asked) -> Lever:
    """Every face gains or loses alike, so an uneven card stays uneven, and no face that is printed goes."""
    key, entry, copies = f"deck.{card}", rules.file.deck[card], [copies for _, copies in rules.faces_of(card)]
    usual, before = statistics.mode(filter(None, copies)), entry["each"] if entry.keys() == {"each"} else entry
    choices = []
    for value in _near(usual, filter(None, asked(key))):
        shifted = {faces: count and max(count + value - usual, 1) for faces, count in entry.items()}
        cards = sum(count and max(count + value - usual, 1) for count in copies) - sum(copies)
        choices.append(setting(key, before, shifted if before is entry else value, abs(cards), cards, value))
    return _ordered(key, "count", usual, choices)


def _range(rules: Rules, name: str, asked: Asked) -> Iterator[Lever]:
    """Only its top moves. The cards that this adds or takes out are not yet counted."""
    key, values = f"attributes.{name}", rules.file.attributes[name]
    if not all(value.isdecimal() for value in values) or len(values) < 3:
        return
    numbers = list(map(int, values))
    start = max(number for number in numbers if number - 1 not in numbers)
    if numbers != sorted(numbers) or start == numbers[-1]:
        return

    def up_to(top: int) -> Any:
        lower = [number for number in numbers if number < start]
        return [*lower, f"{start}..{top}"] if lower else f"{start}..{top}"

    now, least = numbers[-1], max(start + 1, min(numbers[-1] - 2, numbers[0] + 4))
    tops = _near(now, (top for top in asked(key) if top > start), least)
    decks = {("deck", face.card) for face in rules.faces if face.get(name)}
    yield _ordered(key, "count", now, (setting(key, up_to(now), up_to(top), 0, 0, top) for top in tops), *sorted(decks))


def _inline(key: str, effects: list[Effect], asked: Asked) -> Iterator[Lever]:
    before = written(effects)
    for place, one in enumerate(effects):
        for field in (*WITH_AMOUNT, "at_most"):
            if isinstance(now := getattr(one, field), int):
                choices = []
                for value in _near(now, asked(key)):
                    after = [*before[:place], before[place] | {field: value}, *before[place + 1 :]]
                    choices.append(replace(setting(key, before, after, abs(value - now)), amount=value))
                yield _ordered(key, "number", now, choices)


def amount_levers(rules: Rules, asked: Asked) -> Iterator[Lever]:
    file = rules.file
    dealt = _near(file.hand_size, filter(None, asked("hand_size")), max(min(_FEWEST_DEALT, file.hand_size - 2), 1))
    if not file.deal.all and (len(file.deal.hands) < rules.players or file.turn.top_up):
        yield _number("hand_size", file.hand_size, dealt)
    named = {f"rules.{name}": file.rules[name] for _, name in uses(rules) if isinstance(name, str)}
    plain = {key: now for key, now in uses(rules) if not isinstance(now, str) and not key.endswith(".effects")}
    for key, now in (named | plain).items():
        if isinstance(now, int) and key in ("score.target", f"rules.{file.score.target}"):
            yield _target(key, now, asked(key))
        elif isinstance(now, int) and key.startswith("plays."):
            yield _play_size(rules, key, now, asked(key))
        elif isinstance(now, int):
            is_limit = key in ("turn.hand_limit", f"rules.{file.turn.hand_limit}")
            least = max(*rules.hands, *rules.refills, file.hand_size) + 1 if is_limit else 1
            far = range(least, now, 2) if is_limit else ()
            yield _number(key, now, _near(now, [*far, *asked(key)], least))
        elif isinstance(now, list) and now:
            yield _refills(key, now)
    for key, effects in effect_lists(rules):
        yield from _inline(key, effects, asked)
    for card in rules.cards_in_deck:
        key, then = f"cards.{card}.then.count", file.cards[card].then
        if then and isinstance(then.count, int) and then.count > 1:
            yield _number(key, then.count, (n for n in _near(then.count, asked(key)) if 0 < n <= MAX_RUN))
    yield from (_copies(rules, card, asked) for card in rules.cards_in_deck)
    for name in file.attributes:
        yield from _range(rules, name, asked)
