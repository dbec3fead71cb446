"""Every lever of a game, from its file. Thresholds, pace and the turn limit are never among them."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from fairdeck.analysis.criteria.bite import origin
from fairdeck.analysis.tuning.amounts import Asked, amount_levers
from fairdeck.analysis.tuning.locks import Locks
from fairdeck.analysis.tuning.moves import RULE_STEPS, Choice, Lever, Move, for_count, path_of, setting
from fairdeck.analysis.tuning.switches import rule_lever, switch_levers
from fairdeck.sim.errors import InputError, KeyFault
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.layers import KeyPath, flatten, value_at
from fairdeck.sim.rules.schema import RULE_KEYS

_NOT_RULES = {"thresholds", "pace", "max_turns", "players"}


def is_rule(paths: Iterable[KeyPath]) -> bool:
    """Else to change it would be to change the question."""
    sections = {path[0] for path in paths}
    return bool(sections & set(RULE_KEYS)) and not sections & _NOT_RULES


def _rule_settings(game: Game, variant: str) -> dict[str, Any]:
    return {".".join(path): value for path, value in flatten(game.variant_patch(variant)) if path[0] in RULE_KEYS}


def _played_out(game: Game, rules: Rules, choice: Choice) -> Choice | None:
    """With the cards that it adds. None if it is no game, changes nothing or drops a card."""
    try:
        after = game.changed(choice.variants, choice.settings).rules(rules.players, playable=False)
    except InputError:
        return None
    if after == rules or not set(rules.cards_in_deck) <= set(after.cards_in_deck):
        return None
    cards = sum(after.copies) - sum(rules.copies)
    return replace(choice, cards=cards, steps=max(choice.steps, abs(cards), 1))


def _checked(game: Game, rules: Rules, lever: Lever) -> Lever:
    choices = (_played_out(game, rules, one) if one.move else one for one in lever.choices)
    return replace(lever, choices=tuple(filter(None, choices)))


def _variants(game: Game) -> Iterator[Lever]:
    for name in game.file.variants:
        patch = game.variant_patch(name)
        makes_a_match = "score" in patch and not (game.file.score.target or game.file.score.rounds)  # another game
        if name not in game.variants and is_rule((key,) for key in patch) and not makes_a_match:
            choice = Choice({}, (name,), Move(f"variants.{name}", False, True), RULE_STEPS)
            touches = tuple(map(path_of, _rule_settings(game, name)))
            yield replace(rule_lever(f"variants.{name}", [choice]), touches=touches)


def _edits(game: Game, players: int) -> dict[str, tuple[Any, Any]]:
    """Each rule that the game's original has otherwise, as it is now and as it was."""
    first, now = origin(game, players), game.document(players)
    was = {path: value for path, value in flatten(first.document(players) if first else {}) if path[0] in RULE_KEYS}
    return {
        ".".join(path): (value_at(now, path), old)
        for path, old in was.items()
        if value_at(now, path) not in (old, None)
    }


def _of_vocabulary(rules: Rules, asked: Asked) -> list[Lever]:
    return [*amount_levers(rules, asked), *switch_levers(rules)]


def _for_one_count(game: Game, lever: Lever, players: int, extra_steps: int) -> Lever:
    """The deck to print is the largest, so cards that are left out at one count stay in it."""

    def there(choice: Choice) -> Choice:
        if not choice.move:
            return choice
        own = _rule_settings(game, choice.variants[0]) if choice.variants else {lever.key: choice.move.after}
        settings = {for_count(key, players): value for key, value in own.items()}
        move = replace(choice.move, players=players)
        steps, cards = choice.steps + extra_steps, max(choice.cards, 0)
        return replace(choice, settings=settings, variants=(), move=move, steps=steps, cards=cards)

    return replace(lever, choices=tuple(map(there, lever.choices)), players=players)


def _sparing(lever: Lever, own_values: dict[int, Any]) -> Lever:
    """A player count with a value of its own keeps it."""
    kept = {for_count(lever.key, count): value for count, value in own_values.items()}
    choices = (replace(one, settings={**one.settings, **kept}) if one.move else one for one in lever.choices)
    return replace(lever, choices=tuple(choices))


def _for_all(game: Game, rules: Rules, edits: dict[str, tuple[Any, Any]], asked: Asked) -> list[Lever]:
    """Where a variant and a switch do the same, the variant stands for both, since it has the designer's own words."""
    variants = [_checked(game, rules, lever) for lever in _variants(game)]
    offered = [_rule_settings(game, name) for lever in variants for one in lever.choices for name in one.variants]
    found = []
    for lever in _of_vocabulary(rules, asked):
        lever = replace(
            lever, choices=tuple(one for one in lever.choices if not one.move or one.settings not in offered)
        )
        found.append(_checked(game, rules, lever) if lever.key.startswith("attributes.") else lever)
    offered += [dict(one.settings) for lever in found for one in lever.choices]
    undone = [
        rule_lever(key, [setting(key, now, old)]) for key, (now, old) in edits.items() if {key: old} not in offered
    ]
    return [*found, *variants, *(_checked(game, rules, lever) for lever in undone)]


def _own_values(game: Game, lever: Lever, counts: Iterable[int]) -> dict[int, Any]:
    """Of the player counts whose section sets the lever's key."""
    path = path_of(lever.key)
    values = {count: value_at(game.document(count), path) for count in counts}
    return {count: value for count, value in values.items() if value not in (None, value_at(game.document(), path))}


def _suits_one_count(lever: Lever) -> bool:
    """The faces are printed once."""
    return not any(path[0] == "attributes" or path[::2] == ("cards", "faces") for path in lever.touches)


def levers(game: Game, counts: Sequence[int], single_counts: Sequence[int], locks: Locks) -> list[Lever]:
    """With those that are locked, and with a twin of each for each of `single_counts`."""
    sections = [count for count in game.file.players.counts if str(count) in game.file.with_players]
    plain = next((count for count in counts if count not in sections), counts[0])
    rules, edits = game.rules(plain, playable=False), _edits(game, plain)
    with suppress(KeyFault):  # the file may be whole only with its sections
        rules = Rules(game.file, plain)

    def asked(key: str) -> list[int]:
        return [*locks.values_for(key), *(old for old in edits.get(key, ())[1:] if type(old) is int)]

    found, usual = list[Lever](), _of_vocabulary(rules, asked)
    for lever in _for_all(game, rules, edits, asked):
        own_values = _own_values(game, lever, sections)
        if set(counts) - set(own_values):
            twins = [count for count in single_counts if count not in own_values and _suits_one_count(lever)]
            found += [_sparing(lever, own_values), *(_for_one_count(game, lever, count, 1) for count in twins)]
    for count in (count for count in counts if count in sections):
        own = [lever for lever in _of_vocabulary(game.rules(count, playable=False), asked) if lever not in usual]
        found += (_for_one_count(game, lever, count, 0) for lever in own if _suits_one_count(lever))
    return [lever for lever in found if lever.choices[1:]]
