"""One thing changed in a game, as an instruction to its designer."""

from typing import Any

from fairdeck.analysis.tuning.moves import Move
from fairdeck.reports.language import words
from fairdeck.reports.rules.card_rules import laying_none
from fairdeck.reports.rules.condition_words import condition_words
from fairdeck.reports.rules.phrases import any_of
from fairdeck.reports.views.moves.deck import new_copies, new_values
from fairdeck.reports.views.moves.effects import new_effects, new_named_number, owners_of_effects, read_condition
from fairdeck.reports.views.moves.numbers import in_cards, instead, new_amount, new_limit, new_refills
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Listed, Message, Names, Text, player_counts
from fairdeck.sim.rules import conditions
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.layers import dotted, format_value


def move_words(game: Game, move: Move) -> str:
    """With no full stop. `game` is as it was before the move."""
    told = _instruction(game, move) or _plainly(move)
    if move.players is not None:
        told = Message("moves-only-with", players=player_counts([move.players]), move=told)
    text = words(told)
    return text[:1].upper() + text[1:]


def move_consequence(game: Game, move: Move) -> str:
    """What it means at the table that no figure shows, if anything."""
    section, _, name = move.key.partition(".")
    changes = dotted(game.variant_patch(name)) if section == "variants" and move.after else {move.key: move.after}
    rules = game.rules(move.players, playable=False)
    return words(Listed((_consequence(rules, key, value) for key, value in changes.items()), "space"))


def _consequence(rules: Rules, key: str, value: Any) -> Text:
    file = rules.file
    match key.split("."), value:
        case ["end", "when"], _ if value != file.end.when:
            return Message("moves-nobody-last" if value == "first out" else "moves-somebody-last")
        case ["turn", "top_up"], False if file.turn.top_up:
            return Message("moves-hands-shrink")
        case ["turn", "top_up"], True if not file.turn.top_up:
            return Message("moves-hands-stay-full")
        case ["turn", "must_lay"], False if file.turn.must_lay:
            return Message("moves-can-hold-back")
        case ["cards", card, "leaves_game"], True if card in file.cards and not file.cards[card].leaves_game:
            return Message("moves-never-returns", card=rules.names(card))
    return ""


def _plainly(move: Move) -> Text:
    new, old = (value if isinstance(value, str) else format_value(value) for value in (move.after, move.before))
    if move.after is None:
        return Message("moves-unset", key=move.key)
    if move.before is None:
        return Message("moves-set", key=move.key, new=new)
    return Message("moves-set-instead", key=move.key, new=new, old=old)


def _instruction(game: Game, move: Move) -> Text:
    """Empty for a move that has no words of its own."""
    rules = game.rules(move.players, playable=False)
    section, _, name = move.key.partition(".")
    if section == "variants":
        return _variant(rules, name, chosen=bool(move.after))
    if move.after is None:
        return ""
    match move.key.split("."):
        case ["cards", card, *inner] if card in rules.file.cards:
            return _of_card(rules, card, ".".join(inner), move)
        case ["turn", switch] if switch not in ("draw", "most_draws", "hand_limit"):
            return _of_turn(rules, switch, move.after)
        case ["deal", "exchange"]:
            return Message("moves-exchange", pairs=len(move.after), cards=Listed(move.after, "comma"))
        case ["end", "when"]:
            return Message("moves-end-first-out" if move.after == "first out" else "moves-end-last-left")
    return "" if move.before is None else _of_number(game, rules, move)


def _of_number(game: Game, rules: Rules, move: Move) -> Text:
    match move.key.split("."):
        case ["hand_size"]:
            return Message("moves-deal", cards=instead(rules, move.before, move.after))
        case ["deck", card] if card in rules.file.cards:
            return new_copies(rules, card, move)
        case ["attributes", attribute]:
            return new_values(rules, attribute, move)
        case ["turn", "draw"]:
            return new_amount(rules, Message("moves-use-stuck"), move.before, move.after)
        case ["turn", "call", "penalty"]:
            return new_amount(rules, Message("moves-use-call"), move.before, move.after)
        case ["turn", "most_draws" | "hand_limit"] | ["score", "target" | "rounds"]:
            return new_limit(rules, move.key, move)
        case ["plays", name, "least" | "most"] if name in rules.file.plays:
            return new_limit(rules, move.key, move)
        case ["places", name, "cards"] if name in rules.file.places:
            return new_amount(rules, Message("moves-use-place", place=rules.place_names(name)), move.before, move.after)
        case ["end", "refills"]:
            return new_refills(rules, move)
        case ["rules", name]:
            return new_named_number(game, rules, name, move)
        case [_, _, "effects"] if owner := owners_of_effects(rules).get(move.key):
            return new_effects(rules, owner, move)
    return ""


def _variant(rules: Rules, name: str, *, chosen: bool) -> Text:
    variant = rules.file.variants.get(name)
    texts = (variant.text.texts if chosen else variant.assumed) if variant else None
    if not texts:
        return Message("moves-variant", name=name, chosen=chosen)
    return Names(tuple(" ".join(text.split()).rstrip(".") for text in texts))


def _of_turn(rules: Rules, switch: str, value: Any) -> Text:
    turn = rules.file.turn
    match switch, value:
        case "after_drawing", "pass":
            return Message("moves-drawn-pass")
        case "after_drawing", _:
            must = turn.must_lay_after_drawing
            return Message("moves-drawn-lay" if value == "lay drawn" else "moves-drawn-any", must=must is True)
        case "at_limit", "stop drawing":
            return Message("moves-no-knock-out", cards=in_cards(rules, turn.hand_limit))
        case "pass_locks", bool():
            return Message("moves-pass-locks", on=value)
        case "top_up", bool():
            return Message("moves-top-up", on=value)
        case "draw_until_playable", bool():
            return Message("moves-draw-until", on=value, cards=in_cards(rules, turn.draw))
        case "must_lay", True:
            return Message("moves-must-lay")
        case "must_lay", False | []:
            return Message("moves-need-not-lay", instead=laying_none(rules))
        case "must_lay", [*cards]:
            return Message("moves-must-lay-some", cards=any_of(rules, cards))
    return ""


def _of_card(rules: Rules, card: str, key: str, move: Move) -> Text:
    name = rules.names(card)
    match key:
        case "leaves_game":
            return Message("moves-leaves-game", card=name, on=move.after)
        case "may_be_last":
            return Message("moves-may-be-last", card=name, on=move.after)
        case "match":
            return _match(rules, card, move.after)
        case "then.count" if move.before is not None:
            new, old = (Message("moves-run", count=count) for count in (move.after, move.before))
            return Message("moves-followers", card=name, new=new, old=old)
        case "points" | "challenge.extra" if isinstance(move.before, int) and isinstance(move.after, int):
            return new_limit(rules, f"cards.{card}.{key}", move)
        case "effects" if move.before is not None:
            return new_effects(rules, name, move)
    return ""


def _match(rules: Rules, card: str, text: str) -> Text:
    condition, name = read_condition(rules, text), rules.names(card)
    if condition == conditions.ALWAYS:
        return Message("moves-match-always", card=name)
    if condition == conditions.NEVER:
        return Message("moves-match-never", card=name, answers=bool(rules.file.cards[card].answers))
    return Message("moves-match-if", card=name, condition=condition_words(rules, condition))
