"""Faults in a game file that do not stop it from loading."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.figures import listed, player_counts, with_interval
from fairdeck.analysis.findings import Finding, judge_metric, worst_first
from fairdeck.analysis.lab import Lab, Plan, frame
from fairdeck.analysis.metrics import Sample
from fairdeck.analysis.request import Request
from fairdeck.sim.engine.words import Op, Prompt
from fairdeck.sim.errors import InputError
from fairdeck.sim.play.setup import Setup
from fairdeck.sim.rules import conditions
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.game import Game
from fairdeck.sim.tables.program import program_for
from fairdeck.sim.tables.reach import reach_from_deal

if TYPE_CHECKING:
    import pandas as pd

DEFAULT_GAMES = 5_000
INVALID = "invalid"


@dataclass(frozen=True)
class Check:
    lab: Lab
    findings: list[Finding]

    @property
    def valid(self) -> bool:
        return all(finding.topic != INVALID for finding in self.findings)

    def summary(self) -> dict[str, Any]:
        return self.lab.header("check") | {"valid": self.valid, "findings": list(map(asdict, self.findings))}

    def tables(self) -> dict[str, "pd.DataFrame"]:
        return {"results": frame(map(asdict, self.findings))}


def every_count(request: Request) -> tuple[list[Setup], list[Finding]]:
    """A set-up for each player count asked for; if none was, for each that can be dealt, with the reasons for the rest."""
    setups, refused = [], []
    for count in request.counts or request.game.file.players.counts:
        try:
            setups.append(request.setup(count))
        except InputError as error:
            if request.counts or len(request.bots) > 1 or count == request.main_players:
                raise
            refused.append(Finding("problem", f"It cannot be played with {player_counts([count])}. {error}", INVALID))
    return setups, refused


def dead_faces(rules: Rules) -> Iterator[Finding]:
    layable = dict(zip(rules.faces, reach_from_deal(program_for(rules), rules.copies).faces, strict=True))
    for card in rules.file.cards:
        printed = [face for face, copies in rules.faces_of(card) if copies]
        if dead := [face.label for face in printed if not layable[face]]:
            what = rules.label(card) if len(dead) == len(printed) else listed(dead)
            text = f"{what} can never be laid: no table that can arise allows it. Look at cards.{card}.match."
            yield Finding("problem", text, "dead card")


def _idle_numbers(game: Game, rules: Rules) -> Iterator[str]:
    """Found by trial: a number does nothing if changing it changes no step that can be reached."""

    def reachable(other: Rules) -> object:
        program = program_for(other)
        steps = [program.steps[at] for at in reach_from_deal(program, other.copies).steps]
        call = other.file.turn.call
        fine = (
            call
            and other.miss_chance
            and other.amount(call.penalty)
            and (other.miss_chance, other.amount(call.penalty))
        )
        return {(step.op, step.amount) for step in steps}, other.refills, fine

    before = reachable(rules)
    for name, value in rules.file.rules.items():
        if name not in rules.numbers_used:
            yield f'rules.{name} does nothing: no rule refers to it. Write "{name}" where its number is meant.'
        elif isinstance(value, int) and not (rules.file.turn.call and rules.file.turn.call.miss_chance == name):
            if (
                reachable(game.changed(settings={f"rules.{name}": 1023 if value != 1023 else 1}).rules(rules.players))
                == before
            ):
                yield f"rules.{name} does nothing: what uses it never comes into play."


def _idle_parts(rules: Rules) -> Iterator[str]:
    file, program = rules.file, program_for(rules)
    shown = {name for face in rules.faces for name, _ in face.attributes}
    for name in file.attributes.keys() - shown:
        if not any(name in (card.names, card.takes_on) for card in file.cards.values()):
            yield f"attributes.{name} does nothing: no card has it. List it in a card's faces."
    words = {*file.attributes, *(value for values in file.attributes.values() for value in values)}
    if file.labels and not file.labels.keys() & words:
        yield "labels does nothing: none of its keys is an attribute or a value."
    for count in file.with_players:
        if int(count) not in file.players.counts:
            yield f"with_players.{count} does nothing: the game is not for that many players."
    for name, trigger in file.triggers.items():
        if not program.matching.grid(rules.condition(trigger.when)).any():
            yield f"triggers.{name} does nothing: no card meets its condition."
    leaves = [leaf for condition in rules.conditions for leaf in conditions.leaves(condition)]
    for key, card in file.cards.items():
        for answered in card.answers:
            if all(effect.penalty is None for _, effect in rules.effects(answered)):
                yield f"cards.{key}.answers does nothing for {answered}, which sets no penalty. Only {{ penalty = N }} can be answered."
        if any(effect.adds for effect in card.effects) and not card.answers:
            yield f'cards.{key}: adds does nothing, since the card answers no penalty. Add answers = ["{key}"].'
        turns_order = any(effect.do in ("flip_order", "descending") for effect in card.effects)
        if turns_order and not any(map(conditions.depends_on_order, leaves)):
            yield f"cards.{key} changes the order, but no rule looks at it. Use 'onward' in a match."
        ways = [rules.condition(way) for way in card.then.lay] if card.then else []
        if ways and not any(program.matching.grid(way, face).any() for way in ways for face, _ in rules.faces_of(key)):
            yield f"cards.{key}.then does nothing: no card meets its condition."
    if file.turn.must_lay_drawn is not None and file.turn.after_drawing == "pass":
        yield 'turn.must_lay_drawn does nothing while turn.after_drawing is "pass".'
    can_answer = any(step.op == Op.LAY and step.prompt == Prompt.ANSWER and step.after for step in program.steps)
    if file.turn.must_answer and not can_answer:
        yield "turn.must_answer does nothing: no penalty can be answered."


def _variants(game: Game, rules: Rules) -> Iterator[Finding]:
    plain = game.as_filed()
    for name in game.file.variants:
        try:
            if plain.changed([name]).rules(rules.players, playable=False) == plain.rules(rules.players, playable=False):
                yield Finding("warning", f"The variant {name} does nothing: it changes no rule.", "idle setting")
            plain.changed([name]).rules(rules.players)
        except InputError as error:
            yield Finding("problem", f"The variant {name} cannot be played. {error}", INVALID)


def _endings(request: Request, samples: list[Sample]) -> Iterator[Finding]:
    for sample in samples:
        players = player_counts([sample.players])
        if judge_metric(sample, "unfinished_rate") == "over":
            rate = sample.estimate("unfinished_rate")
            seldom = rate is not None and rate.low > 0.5
            text = (
                f"{'Games seldom end' if seldom else 'Some games do not end'} with {players}: "
                f"{with_interval(rate, 'share')} are unfinished after {sample.setup.rules.file.max_turns:,} turns."
            )
            index = str(sample.tally.unfinished[0])
            command = request.command("replay", "--index", index, players=sample.players, games=None, precision=None)
            yield Finding("problem" if seldom else "warning", text, "unfinished_rate", command)
        if (redeals := sample.estimate("redeal_rate")) and redeals.value:
            text = (
                f"With {players}, {with_interval(redeals, 'share')} of deals leave no opening card and are dealt again."
            )
            yield Finding("warning", text, "redeal_rate")


def plan_check(request: Request) -> Plan[Check]:
    setups, refused = every_count(request)
    rules = request.game.rules(request.main_players)

    def play(lab: Lab) -> Check:
        idle = [*_idle_numbers(request.game, rules), *_idle_parts(rules)]
        idle += [
            f"The deck has no copies of {rules.label(card)}." for card, copies in rules.totals.items() if not copies
        ]
        found = [*refused, *_variants(request.game, rules)]
        found += dict.fromkeys(finding for setup in setups for finding in dead_faces(setup.rules))
        found += [Finding("warning", text, "idle setting") for text in idle]
        found += _endings(request, list(lab.measure(setups, len(setups), DEFAULT_GAMES, "Trying the game")))
        fine = Finding("fine", "The file is valid, every card can be laid, and games end.", "valid")
        return Check(lab, worst_first(found) or [fine])

    return Plan(request, setups[0], len(setups), len(setups) * request.games_or(DEFAULT_GAMES), play)
