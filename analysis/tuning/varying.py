"""The levers that `tune --vary` names, each with the values that the user gave."""

import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from typing import Any

from fairdeck.analysis.playing.ranges import parse_ranges
from fairdeck.analysis.playing.request import parse_count
from fairdeck.analysis.tuning.levers import is_rule, levers
from fairdeck.analysis.tuning.locks import Locks, covers
from fairdeck.analysis.tuning.moves import RULE_STEPS, Choice, Lever, Move, path_of
from fairdeck.analysis.tuning.space import deck_size
from fairdeck.sim.errors import InputError, suggest
from fairdeck.sim.limits import MAX_CARDS
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Message, sentences
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.layers import flatten, split_count, value_at

ANY = "any"  # in place of values: those that `fix` would try
_MOST_KEYS = 40


@dataclass
class Varied:
    locks: Locks
    written: dict[str, list[Any]]
    levers: list[Lever] = field(default_factory=list)
    now: dict[str, list[Any]] = field(default_factory=dict)  # of each key with values of its own; several if uneven
    as_it_is: dict[str, Any] = field(default_factory=dict)  # a setting that changes nothing, where there is one
    must_move: set[str] = field(default_factory=set)

    def allows(self, lever: Lever, choice: Choice) -> bool:
        """Values that the user gave win over a lock."""
        if lever.full_key in self.now:
            return bool(choice.move) or lever.full_key not in self.must_move
        return self.locks.allows(lever, choice)


def _numbers(rules: Rules, key: str) -> list[int] | None:
    """One for each face of a card, which may differ; otherwise just one. None if it is not a whole number."""
    section, _, name = key.partition(".")
    if section == "deck":
        return [copies for _, copies in rules.faces_of(name)]
    value = rules.file.rules[name] if section == "rules" else rules.file.hand_size if key == "hand_size" else None
    return [value] if isinstance(value, int) else None


def _counted(varied: Varied, game: Game, lever: Lever, values: list[Any], tables: list[Rules]) -> Lever:
    """A key set to one number replaces all that it was, for every face and at every player count."""
    key, is_deck = lever.full_key, lever.key.startswith("deck.")
    now = [_numbers(rules, lever.key) or [] for rules in tables]
    largest = max(zip(tables, now, strict=True), key=lambda pair: sum(pair[0].copies))[1]
    each = Message("space-each-value", key=key)
    numbers = sorted({parse_count(value, each, int(lever.key == "hand_size"), MAX_CARDS) for value in values})
    varied.now[key] = sorted({number for own in now for number in own})
    usual, is_even = statistics.mode(number for own in now for number in own), len(varied.now[key]) == 1
    before = usual if is_even else value_at(game.document(lever.players), path_of(lever.key))
    if all(own == now[0] for own in now):
        varied.as_it_is[key] = before
    if usual not in numbers or not (is_even or numbers[1:]):
        varied.must_move.add(key)
    choices = [Choice(amount=statistics.mean(largest))]
    for number in numbers:
        steps = max(sum(abs(number - one) for one in own) for own in now)
        cards = number * len(largest) - sum(largest) if is_deck and not lever.players else 0
        choices += [
            Choice({key: number}, (), Move(lever.key, before, number, lever.players), steps, cards, number)
        ] * bool(steps)
    ordered = tuple(sorted(choices, key=lambda one: one.amount))
    return replace(lever, kind="count" if is_deck else "number", choices=ordered, ordered=True)


def _listed(varied: Varied, game: Game, lever: Lever, values: list[Any]) -> Lever:
    """Any other rule, or a variant. A value that changes no rule leaves it as it is."""
    key, (section, _, name) = lever.full_key, lever.key.partition(".")
    is_variant, counts = section == "variants", game.file.players.counts
    if is_variant and not all(isinstance(value, bool) and (value or name not in game.variants) for value in values):
        raise InputError(Message("space-true-or-false", key=key))
    if is_variant:
        game.changed([name])
        lever = replace(lever, touches=tuple(path for path, _ in flatten(game.variant_patch(name))))
    if not is_rule(lever.touches) or (is_variant and lever.players):
        raise InputError(Message("space-cannot-vary", key=key))
    in_force = game.file_for(lever.players).model_dump(mode="json", exclude_none=True)
    before = name in game.variants if is_variant else value_at(in_force, lever.touches[0])
    varied.now[key], choices = [before], [Choice()]
    varied.must_move.add(key)
    for value in values:
        settings, variants = ({}, (name,) * value) if is_variant else ({key: value}, ())
        changed = game.changed(variants, settings)
        if all(changed.rules(n, playable=False) == game.rules(n, playable=False) for n in counts):
            varied.must_move.discard(key)
            varied.as_it_is |= settings
            continue
        cards, move = deck_size(changed) - deck_size(game), Move(lever.key, before, value, lever.players)
        refills = [sum(side.rules(lever.players, playable=False).refills) for side in (game, changed)]
        steps = abs(refills[0] - refills[1]) or max(RULE_STEPS, abs(cards))
        choices.append(Choice(settings, variants, move, steps, cards))
    return replace(lever, choices=tuple(choices))


def _named(varied: Varied, game: Game, key: str, values: list[Any]) -> Lever:
    count, path = split_count(key)
    lever = Lever(".".join(path), "rule", (), False, (path,), game.player_count(count) if count else None)
    if path[0] != "variants":
        game.check_key(key)
        tables = [game.rules(n, playable=False) for n in ([count] if count else game.file.players.counts)]
        if _numbers(tables[0], lever.key) is not None:
            return _counted(varied, game, lever, values, tables)
    return _listed(varied, game, lever, values)


def _matching(game: Game, counts: Sequence[int], locks: Locks, patterns: list[str]) -> list[Lever]:
    """Of the levers that `fix` has. One for a single player count is taken only if it is asked for."""
    asked = {pattern: split_count(pattern) for pattern in patterns}
    single = [count for count in counts if any(own in (str(count), "*") for own, _ in asked.values())]
    every, found = levers(game, counts, single, locks), set[int]()
    for pattern, (count, path) in asked.items():
        own = {
            n
            for n, one in enumerate(every)
            if (fnmatchcase(str(one.players or ""), count) if count else one.players not in single)
            and any(
                covers(path, other) for other in (path_of(one.key), *(one.touches if one.touches[1:] == () else ()))
            )
        }
        if not own:
            keys = dict.fromkeys(one.full_key for one in every)
            raise InputError(sentences(Message("space-cannot-vary", key=pattern), suggest(pattern, keys)))
        found |= own
    return [every[n] for n in sorted(found)]


def vary(game: Game, counts: Sequence[int], written: Mapping[str, Any] | None, locks: Locks) -> Varied:
    """With nothing named, every lever."""
    varied = Varied(locks, parse_ranges(written) if written else {})
    ranges = varied.written or {"*": [ANY]}
    if len(ranges) > _MOST_KEYS:
        raise InputError(Message("space-too-many", most=_MOST_KEYS))
    varied.levers = [_named(varied, game, key, values) for key, values in ranges.items() if values != [ANY]]
    if patterns := [key for key, values in ranges.items() if values == [ANY]]:
        varied.levers += (one for one in _matching(game, counts, locks, patterns) if one.full_key not in varied.now)
    return varied
