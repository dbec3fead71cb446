"""The pages that describe a game: its rules, its deck, and the list of shipped games."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from fairdeck.analysis.figures import counted, player_counts
from fairdeck.reports.language import say, words
from fairdeck.reports.render.page import Block, Bullets, Heading, Page, Table, Text
from fairdeck.reports.rules import rulebook
from fairdeck.sim.rules import assumptions as notes
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.faces import card_labels
from fairdeck.sim.rules.game import Game
from fairdeck.sim.rules.layers import format_value


def card_names(rules: Rules, card: str) -> str:
    first, *others = card_labels(rules.file, card)
    return f"{first} ({', '.join(others)})" if others else first


def _sections(rules: Rules) -> dict[str, list[str]]:
    cards = [f"{card_names(rules, card)}: {' '.join(rulebook.card_rules(rules, card))}" for card in rules.cards_in_deck]
    return {
        "Set-up": list(rulebook.set_up(rules)),
        "A turn": list(rulebook.turn_rules(rules)),
        "The cards": cards + list(rulebook.trigger_rules(rules)),
        "The end": list(rulebook.end_rules(rules)),
    }


def rules_in_words(rules: Rules, heading: Callable[[str], Block]) -> list[Block]:
    return [block for title, items in _sections(rules).items() for block in (heading(title), Bullets(items))]


def assumption_words(game: Game, one: notes.Assumption) -> str:
    if one.variant is None:
        return words(one.text)
    if game.file.variants[one.variant].house_rule:
        return say("rules-house-rule", text=one.text)
    if one.as_in_variant:
        return say("rules-as-in-variant", text=one.text, name=one.variant)
    return say("rules-other-reading", text=one.text, option=f"--variant {one.variant}")


def assumptions(game: Game) -> list[Block]:
    items = [assumption_words(game, one) for one in (*notes.assumptions(game), *notes.house_rules(game))]
    return [Text(say("rules-assumptions")), Bullets(items)] if items else []


def _faces_in_words(rules: Rules, card: str) -> str:
    """The usual count over all the card's values, then the faces that differ."""
    copies = {tuple(face.values): count for face, count in rules.faces_of(card)}
    groups = [list(dict.fromkeys(values)) for values in zip(*copies, strict=True)]
    usual = Counter(copies.values()).most_common(1)[0][0]
    odd = defaultdict(list)
    for values in itertools.product(*groups):
        if copies.get(values, 0) != usual:
            odd[copies.get(values, 0)].append(" ".join(values))
    told = f"{usual} each of {' × '.join(map(', '.join, groups))}" if groups else ""
    return "; but ".join([told, *(f"{count or 'none'} of {', '.join(faces)}" for count, faces in odd.items())])


def deck_table(rules: Rules) -> Table:
    return Table(
        ["Card", "Key", "Copies", "Faces"],
        [[card_names(rules, card), card, str(n), _faces_in_words(rules, card)] for card, n in rules.totals.items()],
    )


def settable(rules: Rules) -> dict[str, Any]:
    file = rules.file
    return {
        "hand_size": file.hand_size,
        "max_turns": file.max_turns,
        **{
            f"deck.{card}": copies["each"] if list(copies) == ["each"] else copies for card, copies in file.deck.items()
        },
        **{f"rules.{name}": value for name, value in file.rules.items()},
        **{f"pace.{name}": value for name, value in file.pace.model_dump(exclude_none=True).items()},
    }


def _variants(game: Game) -> list[dict[str, str]]:
    return [
        {"name": name, "kind": "reading" if variant.reading else "house rule", "about": str(variant.text)}
        for name, variant in game.file.variants.items()
    ]


def _variant_list(game: Game) -> Bullets:
    return Bullets([f"{variant['name']} ({variant['kind']}): {variant['about']}" for variant in _variants(game)])


def rules_page(game: Game, rules: Rules) -> tuple[Page, dict[str, Any]]:
    unused = "pace.seconds_per_turn" if rules.file.pace.playtest_minutes else ""
    keys = Table(
        ["Key", "Value"], [[key, format_value(value)] for key, value in settable(rules).items() if key != unused]
    )
    blocks = [*rules_in_words(rules, Heading), *assumptions(game)]
    blocks += [Heading("Variants"), _variant_list(game)] if game.file.variants else []
    blocks += [Heading("Keys for --set"), keys, Text("Any other key of a game file can be set too.", "note")]
    summary = {
        "game": game.name,
        "players": rules.players,
        "rules": _sections(rules),
        "assumptions": [{"text": str(one.text), "variant": one.variant} for one in notes.assumptions(game)],
        "variants": _variants(game),
        "keys": settable(rules),
    }
    return Page(f"{game.label}: the rules in force", words(notes.about(game)), blocks), summary


def deck_page(game: Game, rules: Rules) -> tuple[Page, dict[str, Any]]:
    faces = [
        {"card": face.card, "attributes": dict(face.attributes), "copies": n}
        for face, n in zip(rules.faces, rules.copies, strict=True)
    ]
    summary = {"game": game.name, "total": sum(rules.copies), "cards": rules.totals, "faces": faces}
    return Page(f"{game.label}: {counted(sum(rules.copies), 'card')}", "", [deck_table(rules)]), summary


def games_page(games: Sequence[Game]) -> tuple[Page, dict[str, Any]]:
    blocks: list[Block] = []
    for game in games:
        title = f"{game.name}: {' · '.join(game.file.label)}, {player_counts(game.file.players.counts)}"
        blocks += [Heading(title), Text(words(notes.about(game)))]
        blocks += [_variant_list(game)] if game.file.variants else []
    listing = [
        {"name": game.name, "label": game.label, "players": list(game.file.players.counts), "variants": _variants(game)}
        for game in games
    ]
    return Page("Shipped games and their variants", "", blocks), {"games": listing}
