"""Faults that reading a game file shows, and that do not stop it from loading."""

from collections import defaultdict
from collections.abc import Iterator

from fairdeck.analysis.criteria.findings import Finding, finding_id
from fairdeck.analysis.criteria.idle import idle_settings
from fairdeck.analysis.playing.request import Request
from fairdeck.sim.errors import InputError
from fairdeck.sim.loaded.game import Game
from fairdeck.sim.messages import Listed, Message, Text, player_counts, sentences
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.faces import face_names
from fairdeck.sim.tables.program import program_for
from fairdeck.sim.tables.reach import reach_from_deal

INVALID, _DEAD, _IDLE, _TWINS = "invalid", "dead card", "idle setting", "twin faces"


def every_count(request: Request) -> tuple[list[Setup], list[Finding]]:
    """A set-up for each player count asked for, or else for each that can be dealt, with the reason for the rest."""
    setups, refused = [], {}
    for count in request.counts or request.game.file.players.counts:
        try:
            setups.append(request.setup(count))
        except InputError as error:
            if request.counts or len(request.bots) > 1 or count == request.main_players:
                raise
            refused[count] = error.message
    reasons = Listed(dict.fromkeys(refused.values()), "space")
    return setups, [cannot_play(list(refused), reasons)] if refused else []


def cannot_play(counts: list[int], reason: Text) -> Finding:
    headline = Message("fault-cannot-play", players=player_counts(counts))
    return Finding(finding_id(INVALID, "players"), "problem", INVALID, counts, headline=headline, detail=reason)


def dead_faces(tables: list[Rules]) -> Iterator[Finding]:
    counts: dict[str, dict[Text, list[int]]] = defaultdict(lambda: defaultdict(list))
    for rules in tables:
        layable = dict(zip(rules.faces, reach_from_deal(program_for(rules), rules.copies).faces, strict=True))
        for card in rules.file.cards:
            printed = [face for face, copies in rules.faces_of(card) if copies]
            if dead := [face_names(rules.file, face) for face in printed if not layable[face]]:
                counts[card][rules.names(card) if len(dead) == len(printed) else Listed(dead)].append(rules.players)
    for card, cases in counts.items():
        first, *more = [
            Message("fault-dead", what=what, players=player_counts(players)) for what, players in cases.items()
        ]
        players = sorted(count for own in cases.values() for count in own)
        detail = sentences(*more, Message("fault-dead-why", key=f"cards.{card}.match"))
        yield Finding(finding_id(_DEAD, card), "problem", _DEAD, players, card, None, first, detail)


def twin_faces(rules: Rules) -> Iterator[Finding]:
    """Nearly always a special card that was meant to replace a plain one."""
    seen: dict[frozenset[tuple[str, str]], str] = {}
    twins: dict[tuple[str, str], str] = {}
    for face, copies in zip(rules.faces, rules.copies, strict=True):
        if copies and len(face.attributes) > 1:
            first = seen.setdefault(frozenset(face.attributes), face.card)
            if first != face.card:
                twins.setdefault((first, face.card), face.selector)
    for (first, second), example in twins.items():
        headline = Message("fault-twins", face=example, first=first, second=second)
        named, detail = finding_id(_TWINS, f"{first}:{second}"), Message("fault-twins-fix")
        yield Finding(named, "warning", _TWINS, [rules.players], second, headline=headline, detail=detail)


def idle_findings(game: Game, rules: Rules) -> Iterator[Finding]:
    for key, text in idle_settings(game, rules):
        yield Finding(finding_id(_IDLE, key), "warning", _IDLE, detail=text)


def variant_faults(game: Game, players: int) -> Iterator[Finding]:
    plain = game.as_filed()
    for name in game.file.variants:
        try:
            if plain.changed([name]).rules(players, playable=False) == plain.rules(players, playable=False):
                detail = Message("fault-idle-variant", name=name)
                yield Finding(finding_id(_IDLE, f"variants.{name}"), "warning", _IDLE, detail=detail)
            plain.changed([name]).rules(players)
        except InputError as error:
            named, headline = finding_id(INVALID, f"variants.{name}"), Message("fault-bad-variant", name=name)
            yield Finding(named, "problem", INVALID, [players], headline=headline, detail=error.message)
