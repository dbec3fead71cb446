"""The pages that describe a game: its rules, its deck, and the list of shipped games."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from typing import Any

from fairdeck.reports import bidi
from fairdeck.reports.language import FALLBACK, current, say, words
from fairdeck.reports.render.page import Block, Bullets, Heading, Page, Table, Text
from fairdeck.reports.rules import rulebook
from fairdeck.reports.rules.card_rules import card_rules
from fairdeck.reports.rules.end_words import end_rules
from fairdeck.sim.loaded import assumptions as notes
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Joint, Listed, Message, sentences
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.faces import card_labels, value_names
from fairdeck.sim.rules.layers import AGE_RULE, dotted, format_value

# Each section's key in JSON, and its heading.
_SECTIONS = {
    "Set-up": "rules-set-up",
    "A turn": "rules-a-turn",
    "The cards": "rules-the-cards",
    "The end": "rules-the-end",
}


def card_names(rules: Rules, card: str) -> str:
    """An English page may be read beside cards printed in any language, so it gives their other names too."""
    own = rules.names(card)
    others = [label for label in card_labels(rules.file, card) if label != str(own)]
    return f"{own} ({', '.join(others)})" if others and current().code == FALLBACK else words(own)


def _sections(rules: Rules) -> dict[str, list[str]]:
    cards = [
        say("rules-card-rules", card=card_names(rules, card), rules=" ".join(card_rules(rules, card, in_rulebook=True)))
        for card in rules.cards_in_deck
    ]
    cards += rulebook.trigger_rules(rules).values()
    turn = [*rulebook.turn_rules(rules).values(), *rulebook.fine_points(rules)]
    sections = [rulebook.set_up(rules).values(), turn, cards, end_rules(rules).values()]
    return dict(zip(_SECTIONS, map(list, sections), strict=True))


def rules_in_words(rules: Rules, heading: Callable[[str], Block]) -> list[Block]:
    return [
        block for key, items in _sections(rules).items() for block in (heading(say(_SECTIONS[key])), Bullets(items))
    ]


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

    def named(values: Sequence[str], joint: Joint) -> Listed:
        return Listed((value_names(rules.file, value) for value in values), joint)

    odd = defaultdict(list)
    for values in itertools.product(*groups):
        if copies.get(values, 0) != usual:
            odd[copies.get(values, 0)].append(named(values, "space"))
    every = " × ".join(words(named(group, "comma")) for group in groups)
    told = say("rules-each-face", count=usual, faces=every) if groups else ""
    for count, faces in odd.items():
        told = say("rules-but-faces", usual=told, count=count, faces=Listed(faces, "comma"))
    return told


def deck_table(rules: Rules) -> Table:
    return Table(
        [say("rules-card"), say("rules-key"), say("rules-copies"), say("rules-faces")],
        [
            [card_names(rules, card), words(card), str(copies), _faces_in_words(rules, card)]
            for card, copies in rules.totals.items()
        ],
    )


def settable(rules: Rules) -> dict[str, Any]:
    file = rules.file
    unused = set() if file.pace.playtests else set(AGE_RULE) - file.pace.model_fields_set
    return {
        "hand_size": file.hand_size,
        "max_turns": file.max_turns,
        **{
            f"deck.{card}": copies["each"] if list(copies) == ["each"] else copies for card, copies in file.deck.items()
        },
        **{f"rules.{name}": value for name, value in file.rules.items()},
        **{f"pace.{name}": value for name, value in file.pace.model_dump(exclude_none=True, exclude=unused).items()},
    }


def _variants(game: Game) -> list[dict[str, str]]:
    return [
        {"name": name, "kind": "reading" if variant.reading else "house rule", "about": str(variant.text)}
        for name, variant in game.file.variants.items()
    ]


def _variant(game: Game, name: str) -> Message:
    variant = game.file.variants[name]
    return Message("rules-variant", name=name, reading=bool(variant.reading), text=variant.text)


def _variant_with_keys(game: Game, name: str) -> str:
    """The keys show up a line that was meant for the whole game, and fell into the file's last section."""
    keys = Listed(dotted(game.variant_patch(name)), "comma")
    return words(sentences(_variant(game, name), Message("rules-variant-keys", keys=keys) if keys else ""))


def rules_page(game: Game, rules: Rules) -> tuple[Page, dict[str, Any]]:
    pace = rules.file.pace
    unused = {"pace.seconds_per_turn": pace.playtest_minutes or pace.playtests, "hand_size": rules.file.deal.all}
    keys = Table(
        [say("rules-key"), say("rules-value")],
        [[words(key), words(format_value(value))] for key, value in settable(rules).items() if not unused.get(key)],
    )
    blocks = [*rules_in_words(rules, Heading), *assumptions(game)]
    if variants := [_variant_with_keys(game, name) for name in game.file.variants]:
        blocks += [Heading(say("rules-variants")), Bullets(variants)]
    blocks += [Heading(say("rules-keys", option="--set")), keys, Text(say("rules-other-keys"), "note")]
    summary = {
        "game": game.name,
        "players": rules.players,
        "rules": {key: list(map(bidi.plain, items)) for key, items in _sections(rules).items()},
        "assumptions": [
            {"text": str(one.text), "variant": one.variant, "guess": one.guess} for one in notes.assumptions(game)
        ],
        "variants": _variants(game),
        "keys": settable(rules),
    }
    return Page(say("rules-title", game=game.names), words(notes.about(game)), blocks), summary


def deck_page(game: Game, rules: Rules) -> tuple[Page, dict[str, Any]]:
    faces = [
        {"card": face.card, "attributes": dict(face.attributes), "copies": n}
        for face, n in zip(rules.faces, rules.copies, strict=True)
    ]
    summary = {"game": game.name, "total": sum(rules.copies), "cards": rules.totals, "faces": faces}
    title = say("rules-deck-title", game=game.names, cards=Message("common-cards", count=sum(rules.copies)))
    return Page(title, "", [deck_table(rules)]), summary


def _who_can_play(game: Game) -> Message:
    players = game.file.players
    if players.min == players.max:
        return Message("common-players", count=players.min)
    return Message("common-players-range", first=players.min, last=players.max)


def games_page(games: Sequence[Game]) -> tuple[Page, dict[str, Any]]:
    blocks: list[Block] = []
    for game in games:
        labels = " · ".join(map(words, game.names.texts))
        title = say("rules-game-heading", name=game.name, labels=labels, players=_who_can_play(game))
        blocks += [Heading(title), Text(words(notes.about(game)))]
        blocks += [Bullets([words(_variant(game, name)) for name in game.file.variants])] if game.file.variants else []
    listing = [
        {"name": game.name, "label": game.label, "players": list(game.file.players.counts), "variants": _variants(game)}
        for game in games
    ]
    return Page(say("rules-games-title"), "", blocks), {"games": listing}
