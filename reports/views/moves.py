"""One thing changed in a game, as an instruction to its designer."""

from collections.abc import Iterator
from typing import Any

from pydantic import TypeAdapter

from fairdeck.analysis.tuning.moves import Move
from fairdeck.reports.language import words
from fairdeck.reports.rules.card_rules import laying_none
from fairdeck.reports.rules.condition_words import condition_words
from fairdeck.reports.rules.effect_words import clause_of, who_words
from fairdeck.reports.rules.phrases import any_of
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Listed, Message, Names, Text, player_counts
from fairdeck.sim.rules import conditions
from fairdeck.sim.rules.amounts import amounts, effect_lists
from fairdeck.sim.rules.card_schema import Effect, Effects
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.faces import attribute_names, count_copies, labels_in, value_names
from fairdeck.sim.rules.layers import dotted, format_value
from fairdeck.sim.rules.values import as_list, attribute_values
from fairdeck.sim.rules.verbs import WITH_AMOUNT

_FIRST_DRAWS = ("self", "next", "previous", "others")
_LIMITS = (".most_draws", ".hand_limit", ".target", ".rounds", ".points", ".extra", ".least", ".most")
_EFFECTS: TypeAdapter[list[Effect]] = TypeAdapter(Effects)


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
            return Message("moves-deal", cards=_instead(rules, move.before, move.after))
        case ["deck", card] if card in rules.file.cards:
            return _copies(rules, card, move)
        case ["attributes", attribute]:
            return _span(rules, attribute, move)
        case ["turn", "draw"]:
            return _amount(rules, Message("moves-use-stuck"), move.before, move.after)
        case ["turn", "call", "penalty"]:
            return _amount(rules, Message("moves-use-call"), move.before, move.after)
        case ["turn", "most_draws" | "hand_limit"] | ["score", "target" | "rounds"]:
            return _limit(rules, move.key, move)
        case ["plays", name, "least" | "most"] if name in rules.file.plays:
            return _limit(rules, move.key, move)
        case ["places", name, "cards"] if name in rules.file.places:
            return _amount(rules, Message("moves-use-place", place=rules.place_names(name)), move.before, move.after)
        case ["end", "refills"]:
            return _refills(rules, move)
        case ["rules", name]:
            return _named_number(game, rules, name, move)
        case [_, _, "effects"] if owner := _owners(rules).get(move.key):
            return _effects(rules, owner, move)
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
            return Message("moves-no-knock-out", cards=_cards(rules, turn.hand_limit))
        case "pass_locks", bool():
            return Message("moves-pass-locks", on=value)
        case "top_up", bool():
            return Message("moves-top-up", on=value)
        case "draw_until_playable", bool():
            return Message("moves-draw-until", on=value, cards=_cards(rules, turn.draw))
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
            return _limit(rules, f"cards.{card}.{key}", move)
        case "effects" if move.before is not None:
            return _effects(rules, name, move)
    return ""


def _condition(rules: Rules, text: str) -> conditions.Condition:
    return conditions.parse(text, rules.attributes, labels_in(rules.file))


def _match(rules: Rules, card: str, text: str) -> Text:
    condition, name = _condition(rules, text), rules.names(card)
    if condition == conditions.ALWAYS:
        return Message("moves-match-always", card=name)
    if condition == conditions.NEVER:
        return Message("moves-match-never", card=name, answers=bool(rules.file.cards[card].answers))
    return Message("moves-match-if", card=name, condition=condition_words(rules, condition))


def _beside_a_number(name: Names) -> Text:
    """Else a card that is named after its rank would run into the count: "print 7 10 cards"."""
    is_numeral = any(text[:1].isdigit() or text[-1:].isdigit() for text in name.texts)
    return Message("moves-quoted", name=name) if is_numeral else name


def _copies(rules: Rules, card: str, move: Move) -> Text:
    tables = [value if isinstance(value, dict) else {"each": value} for value in (move.before, move.after)]
    files = [rules.file.model_copy(update={"deck": rules.file.deck | {card: table}}) for table in tables]
    old, new = (
        [copies for face, copies in zip(rules.faces, count_copies(file, rules.faces), strict=True) if face.card == card]
        for file in files
    )
    name = _beside_a_number(rules.names(card))
    if move.players is not None and sum(new) < sum(old) and len(set(new)) == 1:
        return Message("moves-play-with", card=name, count=sum(new), old=sum(old), each=new[0], even=len(new) > 1)
    if len(new) == 1:
        return Message("moves-print", card=name, count=new[0], old=old[0])
    if len(set(old)) == len(set(new)) == 1:
        faces = [face for face, _ in rules.faces_of(card)]
        varied = [one for one in rules.file.cards[card].faces if len({face.get(one) for face in faces}) > 1]
        each = Listed(attribute_names(rules.file, one) for one in varied)
        return Message("moves-print-each", card=name, count=new[0], old=old[0], each=each)
    shown = {key: Listed((value_names(rules.file, one) for one in key.split()), "space") for key in tables[1]}
    shares = [Message("moves-share", count=n, faces=shown[key]) for key, n in tables[1].items() if key != "each"]
    if "each" in tables[1]:
        shares.append(Message("moves-share-rest", count=tables[1]["each"], alone=not shares))
    return Message("moves-print-uneven", card=name, count=sum(new), old=sum(old), shares=Listed(shares, "comma"))


def _span(rules: Rules, attribute: str, move: Move) -> Text:
    def shown(written: object) -> Text:
        values = attribute_values(written)
        if values[2:] and values[0].isdecimal() and values == [str(int(values[0]) + n) for n in range(len(values))]:
            return Message("moves-from-to", first=values[0], last=values[-1])
        return Listed((value_names(rules.file, value) for value in values), "comma")

    name = attribute_names(rules.file, attribute)
    return Message("moves-values", attribute=name, new=shown(move.after), old=shown(move.before))


def _cards(rules: Rules, amount: int | str) -> Message:
    return Message("common-cards", count=rules.amount(amount))


def _instead(rules: Rules, before: int | str, after: int | str) -> Message:
    return Message("moves-instead", cards=_cards(rules, after), old=rules.amount(before))


def _amount(rules: Rules, use: Text, before: int | str, after: int | str, *, of_turns: bool = False) -> Message:
    if of_turns:
        turns = Message("common-turns", count=rules.amount(after))
        return Message("moves-amount", use=use, cards=Message("moves-instead", cards=turns, old=rules.amount(before)))
    return Message("moves-amount", use=use, cards=_instead(rules, before, after))


def _limit(rules: Rules, key: str, move: Move) -> Text:
    """A number that is not of cards drawn. Empty if it turns a limit on or off."""
    *owner, what = key.split(".")
    new, old = rules.amount(move.after), rules.amount(move.before)
    if owner[0] == "plays":
        play = _beside_a_number(rules.play_names(owner[1]))
        return Message("moves-limit", what=what, new=new, old=old, card=play) if new * old else ""
    card = _beside_a_number(rules.names(owner[1])) if owner[1:] else ""
    return Message("moves-limit", what=what, new=new, old=old, card=card) if card or (new and old) else ""


def _refills(rules: Rules, move: Move) -> Text:
    def hands(written: Any) -> Text:
        told: Text = ""
        for size in as_list(rules.file.rules[written] if isinstance(written, str) else written):
            cards = Message("common-cards", count=int(str(size)))
            told = Message("moves-and-then", first=told, second=cards) if told else cards
        return told

    new, old = hands(move.after), hands(move.before)
    if not new:
        return Message("moves-no-refills")
    return Message("moves-refills", new=new, old=old) if old else Message("moves-first-refills", new=new)


def _named_number(game: Game, rules: Rules, name: str, move: Move) -> Text:
    # A section for one player count may use the name where the rest of the file does not.
    counts = [] if move.players else [n for n in game.file.players.counts if str(n) in game.file.with_players]
    tables = [rules, *(game.rules(count, playable=False) for count in counts)]
    if isinstance(move.after, list):
        return _refills(rules, move) if any(one.file.end.refills == name for one in tables) else ""
    keys = {key for key, written in amounts(rules.file, rules.file.cards) if written == name}
    if any(key.endswith(_LIMITS) for key in keys):
        return "" if keys - {min(keys)} else _limit(rules, min(keys), move)
    uses = list(dict.fromkeys(use for one in tables for use in _uses(one, name)))
    effects = (effect for card in rules.file.cards for _, effect in rules.effects(card))
    of_turns = any(effect.of == "turns" and name in (effect.amount, effect.at_most) for effect in effects)
    return _amount(rules, Listed(uses), move.before, move.after, of_turns=of_turns) if uses else ""


def _uses(rules: Rules, name: str) -> Iterator[Text]:
    file, owners = rules.file, _owners(rules)
    for owner, effects in ((owners[key], effects) for key, effects in effect_lists(file, file.cards)):
        yield from (_use(rules, owner, effect) for effect in effects if name == effect.amount)
        yield from (Message("moves-use-most", card=owner) for effect in effects if name == effect.at_most)
    if file.turn.draw == name:
        yield Message("moves-use-stuck")
    if file.turn.call and file.turn.call.penalty == name:
        yield Message("moves-use-call")
    places = (key for key, place in file.places.items() if place.cards == name)
    yield from (Message("moves-use-place", place=rules.place_names(key)) for key in places)


def _owners(rules: Rules) -> dict[str, Text]:
    """What each list of effects is of, by its key."""

    def triggering(written: str, *, last: bool) -> Message:
        when = rules.condition(written)
        if when == conditions.ALWAYS:
            return Message("moves-every-card", last=last)
        return Message("moves-any-card", last=last, condition=condition_words(rules, when))

    file = rules.file
    owners: dict[str, Text] = {f"cards.{key}": rules.names(key) for key in file.cards}
    owners |= {f"plays.{key}": rules.play_names(key) for key in file.plays}
    owners |= {f"triggers.{key}": triggering(one.when, last=False) for key, one in file.triggers.items()}
    owners |= {f"after_laying.{key}": triggering(one.when, last=True) for key, one in file.after_laying.items()}
    return {f"{key}.effects": owner for key, owner in owners.items()}


def _provided(rules: Rules, effect: Effect, told: Text) -> Text:
    when = _condition(rules, effect.when)
    return told if when == conditions.ALWAYS else Message("moves-if", what=told, condition=condition_words(rules, when))


def _use(rules: Rules, owner: Text, effect: Effect) -> Text:
    """What an effect's amount is, as a noun."""
    if effect.penalty is not None:
        return _provided(rules, effect, Message("moves-use-penalty", card=owner, named=isinstance(owner, Names)))
    who = effect.who or "self"
    if effect.name == "draw" and who in _FIRST_DRAWS:
        return _provided(rules, effect, Message("moves-use-draw", card=owner, who=who))
    name = who_words(rules, effect, who) if who != "self" else Message("moves-own-player")
    return _provided(rules, effect, Message("moves-use-effect", card=owner, name=name, verb=effect.name))


def _effect(rules: Rules, effect: Effect) -> Text:
    """Of the card's player, where that has words of its own; else to them."""
    is_plain = not (effect.verb.sheds or effect.until or effect.at_most is not None or effect.of == "turns")
    if not is_plain or (effect.who and (effect.do or effect.who not in _FIRST_DRAWS)):
        return clause_of(rules, effect)
    if effect.penalty is not None:
        return Message("rulebook-penalty", cards=_cards(rules, effect.penalty), adds=effect.adds)
    if effect.draw is not None:
        return Message("rulebook-effect-draw", who=effect.who or "self", cards=_cards(rules, effect.draw))
    return Message(f"rulebook-action-{effect.do}")


def _effects(rules: Rules, owner: Text, move: Move) -> Text:
    old, new = (_EFFECTS.validate_python(written) for written in (move.before, move.after))
    for place, effect in enumerate(old):
        if old[:place] + old[place + 1 :] == new:
            return Message("moves-drop-effect", card=owner, effect=_provided(rules, effect, _effect(rules, effect)))
    differing = [pair for pair in zip(old, new, strict=False) if pair[0] != pair[1]]
    if len(old) == len(new) and len(differing) == 1:
        ((before, after),) = differing
        for key in WITH_AMOUNT:
            was, now = getattr(before, key), getattr(after, key)
            if not {None, "all"} & {was, now} and before.model_dump() | {key: now} == after.model_dump():
                return _amount(rules, _use(rules, owner, before), was, now, of_turns=before.of == "turns")
    clauses = Listed((_provided(rules, effect, _effect(rules, effect)) for effect in new), "semicolon")
    return Message("moves-new-effects", card=owner, effects=clauses) if new else Message("moves-no-effects", card=owner)
