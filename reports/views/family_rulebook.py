"""The rulebook that goes in the box, for a family to read at the table."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from fairdeck.reports.language import current, say, words
from fairdeck.reports.render.html import TEMPLATES
from fairdeck.reports.rules import contents, rulebook
from fairdeck.reports.rules.card_rules import card_rules, faces_in_deck
from fairdeck.reports.rules.end_words import end_rules
from fairdeck.reports.rules.example import Lines, example_of
from fairdeck.reports.rules.example_words import Narrator, player_name
from fairdeck.reports.rules.rulebook import Topics
from fairdeck.reports.views import small_cards
from fairdeck.reports.views.small_cards import SmallCard
from fairdeck.sim.loaded import assumptions
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Listed, Message, Names, player_counts
from fairdeck.sim.rules.checked import Rules

# Topics whose rule stays harmless at a player count that has no use for it.
_HARMLESS = ("order", "rankings", "penalty", "opening", "opening_reverses", "opening_limits", "opening_names")


@dataclass(frozen=True)
class _Entry:
    name: str
    picture: SmallCard
    own_text: str
    rule: str


@dataclass(frozen=True)
class _Turn:
    heading: str
    top: SmallCard | None
    hand: list[SmallCard]
    text: str
    lead_in: str = ""


@dataclass(frozen=True)
class _Example:
    introduction: str
    turns: list[_Turn]


def _set_up(rules: Rules, tables: Sequence[Rules]) -> Topics:
    steps, unused = rulebook.set_up(rules, at_table=True), contents.left_in_box(rules, tables)
    whole = say("family-whole-box") if rules is not tables[0] and contents.left_in_box(tables[0], tables) else ""
    return {"unused": unused or whole} | steps if unused or whole else steps


def _entry(rules: Rules, card: str) -> _Entry:
    return _Entry(
        words(rules.names(card)),
        small_cards.small_card(rules, faces_in_deck(rules, card)[0]),
        words(Names(tuple(rules.file.cards[card].text))),
        " ".join(card_rules(rules, card, in_rulebook=True)),
    )


def _sections(rules: Rules, tables: Sequence[Rules]) -> dict[str, Topics]:
    entries = {card: _entry(rules, card) for card in rules.cards_in_deck}
    return {
        "set_up": _set_up(rules, tables),
        "turn": rulebook.turn_rules(rules, at_table=True),
        "cards": {
            card: say("rules-card-rules", card=one.name, rules=Listed([one.own_text, one.rule], "space"))
            for card, one in entries.items()
        },
        "triggers": rulebook.trigger_rules(rules),
        "fine_points": {point: point for point in rulebook.fine_points(rules)},
        "end": end_rules(rules, at_table=True),
    }


def _changes(usual: dict[str, Topics], own: dict[str, Topics]) -> Iterator[str]:
    for section, topics in own.items():
        yield from (text for topic, text in topics.items() if usual[section].get(topic) != text)
        if section not in ("cards", "fine_points"):  # a card that is not used stays in the box
            gone = (topic for topic in usual[section] if topic not in topics)
            dropped = (topic for topic in gone if section == "triggers" or topic not in _HARMLESS)
            yield from (say("family-rule-dropped", rule=usual[section][topic]) for topic in dropped)


def _by_player_count(usual: dict[str, Topics], tables: Sequence[Rules]) -> dict[str, tuple[str, ...]]:
    """Counts that differ in the same way share a heading."""
    counts = defaultdict(list)
    for rules in sorted(tables[1:], key=lambda rules: rules.players):
        if changes := tuple(_changes(usual, _sections(rules, tables))):
            counts[changes].append(rules.players)
    return {say("family-with-players", players=player_counts(own)): changes for changes, own in counts.items()}


def _example(rules: Rules) -> _Example | None:
    if not (example := example_of(rules)):
        return None
    narrator = Narrator(rules)

    def shown(turn: Lines, lead_in: str = "") -> _Turn:
        start = turn[0].start
        assert start
        top = small_cards.top_card(rules, turn)
        heading = say("family-turn", name=player_name(turn[0].seat), has_top=bool(top), top=start.top)
        return _Turn(heading, top, small_cards.hand(rules, turn), narrator.tell(turn), lead_in)

    names = Listed(player_name(seat + 1) for seat in range(rules.players))
    introduction = f"{say('family-players', count=rules.players, names=names)} {narrator.tell(example.deal)}"
    turns = list(map(shown, example.first_turns))
    if last := example.winning_turn:
        skipped = last[0].turn - len(turns) - 1
        turns.append(shown(last, say("family-later", turns=Message("common-turns", count=skipped)) if skipped else ""))
    return _Example(introduction, turns)


def rulebook_html(game: Game, players: int | None, edition: str) -> str:
    """One page that loads nothing. With no `players`, it serves every count."""
    tables = contents.tables_for(game, players)
    rules, box = tables[0], contents.box_for(tables)
    sections, about = _sections(rules, tables), assumptions.about(game)
    return TEMPLATES.get_template("rulebook.html").render(
        language=current(),
        say=say,
        name=words(game.names),
        about=words(about) if isinstance(about, Names) else "",  # not if it was written of an earlier game
        players=words(player_counts(sorted(one.players for one in tables))),
        edition=edition,
        aim=say("family-aim-match", highest=rules.highest_wins)
        if rules.is_match
        else say("family-aim", refills=bool(rules.refills)),
        total=say("common-cards", count=box.total()),
        box=list(contents.items(box, tables)),
        sections=sections,
        cards=[_entry(rules, card) for card in rules.cards_in_deck],
        by_player_count=_by_player_count(sections, tables),
        example=_example(rules),
    )
