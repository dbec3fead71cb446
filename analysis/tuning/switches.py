"""The levers that turn a rule of the vocabulary one way or another, in any game."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from fairdeck.analysis.tuning.amounts import effect_lists, written
from fairdeck.analysis.tuning.moves import RULE_STEPS, Choice, Lever, path_of, setting
from fairdeck.sim.rules.card_schema import Effect
from fairdeck.sim.rules.checked import Rules

_BACKBONE = 1 / 3  # a card that is this much of the deck is the game itself, and keeps its rules


def rule_lever(key: str, choices: Iterable[Choice]) -> Lever:
    return Lever(key, "rule", (Choice(), *choices), False, (path_of(key),))


def _switch(key: str, now: Any, values: Iterable[Any]) -> Lever:
    return rule_lever(key, (setting(key, now, value) for value in dict.fromkeys(values) if value not in (now, None)))


def _dropping(rules: Rules, key: str, effects: list[Effect], place: int) -> Choice:
    """To drop a draw is a step beyond bringing it down to nothing."""
    before, amount = written(effects), effects[place].amount or 0
    size = 0 if amount == "all" else rules.amount(amount)
    choice = setting(key, before, before[:place] + before[place + 1 :], RULE_STEPS + size)
    return replace(choice, like=f"rules.{amount}" if isinstance(amount, str) else "")


def _is_in_a_stack(rules: Rules, card: str) -> bool:
    cards = rules.file.cards
    return bool(cards[card].answers) or any(card in cards[other].answers for other in rules.cards_in_deck)


def _without_one(rules: Rules) -> Iterator[Lever]:
    """Never the only thing that a card does, which would be to drop the card.

    Nor the penalty of a card that answers, which would then cancel others; or of one that others are there to answer.
    """
    for key, effects in effect_lists(rules):
        section, name, _ = key.split(".", 2)
        card = rules.file.cards.get(name) if section == "cards" else None
        if len(effects) > 1 or not card or card.shows or card.then:
            keeps_penalty = card and _is_in_a_stack(rules, name)
            places = (place for place, one in enumerate(effects) if one.penalty is None or not keeps_penalty)
            yield rule_lever(key, (_dropping(rules, key, effects, place) for place in places))


def _smaller_exchanges(now: list[int]) -> Lever:
    options = {tuple(cards): cards for cards in ([1] * len(now), now[:1], [1], []) if now and cards != now}
    return rule_lever("deal.exchange", (setting("deal.exchange", now, cards) for cards in options.values()))


def switch_levers(rules: Rules) -> Iterator[Lever]:
    file, turn = rules.file, rules.file.turn
    yield _switch("end.when", file.end.when, ("first out", "last left"))
    if not (rules.plays or turn.pick_up):
        yield _switch("turn.after_drawing", turn.after_drawing, ("pass", "lay drawn", "lay any"))
    if not file.deal.all:
        yield _switch("turn.top_up", turn.top_up, (False, True))
    if turn.tricks:
        yield _switch("turn.pass_locks", turn.pass_locks, (False, True))
    yield _smaller_exchanges(rules.exchange)
    yield _switch("turn.draw_until_playable", turn.draw_until_playable, [False])
    yield _switch("turn.must_lay", turn.must_lay, [True])
    if rules.knocks_out:
        yield _switch("turn.at_limit", turn.at_limit, ["stop drawing"])
    for name in rules.cards_in_deck:
        if rules.totals[name] < _BACKBONE * sum(rules.copies):
            card, key = file.cards[name], f"cards.{name}"
            stays = card.becomes_top or rules.plays
            yield _switch(f"{key}.leaves_game", card.leaves_game, (False, None if stays else True))
            yield _switch(f"{key}.may_be_last", card.may_be_last, (False, True))
            yield _switch(f"{key}.match", card.match or turn.match, (turn.match if card.faces else None, "always"))
    yield from _without_one(rules)
