"""A change to the deck: the copies of a card, or the values of an attribute."""

from fairdeck.analysis.tuning.moves import Move
from fairdeck.reports.views.moves.numbers import beside_a_number
from fairdeck.sim.messages import Listed, Message, Text
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.faces import attribute_names, count_copies, value_names
from fairdeck.sim.rules.values import attribute_values


def new_copies(rules: Rules, card: str, move: Move) -> Text:
    tables = [value if isinstance(value, dict) else {"each": value} for value in (move.before, move.after)]
    files = [rules.file.model_copy(update={"deck": rules.file.deck | {card: table}}) for table in tables]
    old, new = (
        [copies for face, copies in zip(rules.faces, count_copies(file, rules.faces), strict=True) if face.card == card]
        for file in files
    )
    name = beside_a_number(rules.names(card))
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


def new_values(rules: Rules, attribute: str, move: Move) -> Text:
    def shown(written: object) -> Text:
        values = attribute_values(written)
        if values[2:] and values[0].isdecimal() and values == [str(int(values[0]) + n) for n in range(len(values))]:
            return Message("moves-from-to", first=values[0], last=values[-1])
        return Listed((value_names(rules.file, value) for value in values), "comma")

    name = attribute_names(rules.file, attribute)
    return Message("moves-values", attribute=name, new=shown(move.after), old=shown(move.before))
