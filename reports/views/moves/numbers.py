"""A number that changes: cards dealt or drawn, a limit, the refills."""

from typing import Any

from fairdeck.analysis.tuning.moves import Move
from fairdeck.sim.messages import Message, Names, Text
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.values import as_list


def beside_a_number(name: Names) -> Text:
    """Else a card that is named after its rank would run into the count: "print 7 10 cards"."""
    is_numeral = any(text[:1].isdigit() or text[-1:].isdigit() for text in name.texts)
    return Message("moves-quoted", name=name) if is_numeral else name


def in_cards(rules: Rules, amount: int | str) -> Message:
    return Message("common-cards", count=rules.amount(amount))


def instead(rules: Rules, before: int | str, after: int | str) -> Message:
    return Message("moves-instead", cards=in_cards(rules, after), old=rules.amount(before))


def new_amount(rules: Rules, use: Text, before: int | str, after: int | str, *, of_turns: bool = False) -> Message:
    if of_turns:
        turns = Message("common-turns", count=rules.amount(after))
        return Message("moves-amount", use=use, cards=Message("moves-instead", cards=turns, old=rules.amount(before)))
    return Message("moves-amount", use=use, cards=instead(rules, before, after))


def new_limit(rules: Rules, key: str, move: Move) -> Text:
    """A number that is not of cards drawn. Empty if it turns a limit on or off."""
    *owner, what = key.split(".")
    new, old = rules.amount(move.after), rules.amount(move.before)
    if owner[0] == "plays":
        play = beside_a_number(rules.play_names(owner[1]))
        return Message("moves-limit", what=what, new=new, old=old, card=play) if new * old else ""
    card = beside_a_number(rules.names(owner[1])) if owner[1:] else ""
    return Message("moves-limit", what=what, new=new, old=old, card=card) if card or (new and old) else ""


def new_refills(rules: Rules, move: Move) -> Text:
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
