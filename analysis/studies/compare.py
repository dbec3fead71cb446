"""Find out whether a change matters."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from fairdeck.analysis.criteria.idle_keys import name_newly_idle_keys
from fairdeck.analysis.figures import listed
from fairdeck.analysis.legacy import legacy_study
from fairdeck.analysis.loading import load, with_deck
from fairdeck.analysis.metrics.estimates import each_as_json
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.analysis.options import WithDetail, option
from fairdeck.analysis.playing.effects import Change, Effect, attempt, effects_table, measure_changes
from fairdeck.analysis.playing.lab import Lab, Plan, first_guess
from fairdeck.analysis.playing.request import DEFAULT_GAMES, Request, parse_count
from fairdeck.sim.bots.roster import parse_bots
from fairdeck.sim.errors import InputError, suggest
from fairdeck.sim.messages import Names
from fairdeck.sim.reading import visible
from fairdeck.sim.rules import sources
from fairdeck.sim.rules.assumptions import assumptions
from fairdeck.sim.rules.game import Game
from fairdeck.sim.rules.layers import parse_value, split_assignment
from fairdeck.sim.rules.values import as_list

if TYPE_CHECKING:
    import pandas as pd

_SHEETS = (".csv", ".tsv", ".xlsx", ".txt")


@dataclass(frozen=True)
class Comparison:
    lab: Lab
    command: str
    base: Sample
    effects: list[Effect]

    @property
    def untested(self) -> list[str]:
        return [str(one.text) for one in assumptions(self.lab.request.game) if one.variant is None]

    def summary(self) -> dict[str, Any]:
        return {
            "players": self.base.players,
            "games": self.base.games,
            "base": each_as_json(self.base.estimates()),
            "changes": [effect.summary() for effect in self.effects],
            **({"untested_assumptions": self.untested} if self.command == "audit" else {}),
        }

    def tables(self) -> dict[str, "pd.DataFrame"]:
        table = effects_table(self.effects)
        return {"results": table if len(table) else table.reindex(columns=["change", "metric", "difference"])}


def _plan(request: Request, command: str, changes: list[Change], detail: bool) -> Plan[Comparison]:
    base = request.setup()

    def play(lab: Lab) -> Comparison:
        first, effects = measure_changes(lab, base, changes, "Comparing", detailed=detail)
        if command == "audit":
            effects.sort(key=lambda effect: -effect.size)
        return Comparison(lab, command, first, effects)

    games = first_guess(request, request.players, DEFAULT_GAMES)
    return Plan(request, base, len(changes) + 1, (len(changes) + 1) * games, play)


def plan_compare(
    request: Request, *, vs: Sequence[str | Path | Game] | str = (), detail: bool = False
) -> Plan[Comparison]:
    if not vs:
        raise InputError("Name at least one change to compare, as in --vs hand_size=6.")
    changes = [
        _other_game(request, repr(one), one) if isinstance(one, Game) else _change(request, str(one), request.folder)
        for one in as_list(vs)
    ]
    files = [change.path for change in changes if change.path]
    games = [one for one in as_list(vs) if isinstance(one, Game)] + [
        load(path) for path in files if path.suffix.lower() not in _SHEETS and path.exists()
    ]
    return replace(_plan(request, "compare", changes, detail), reads={*files}.union(*(game.paths for game in games)))


def _change(request: Request, text: str, folder: Path) -> Change:
    game = request.game
    if visible(text) in game.file.variants:
        return _unless_overridden(request, visible(text), Change(text, request.setup(game=game.changed([text]))))
    if "=" in text and not text.lower().endswith((".toml", *_SHEETS)):
        key, value = split_assignment(text, "--vs", "hand_size=6")
        if key == "players":
            return Change(text, request.setup(parse_count(value, "The number of players", 0, 10**6)))
        if key == "bots":
            return Change(text, request.setup(bots=parse_bots(value, request.roster)))
        changed = game.changed(settings={key: parse_value(value)})
        name_newly_idle_keys(changed, game, request.progress)
        return Change(text, request.setup(game=changed))
    try:
        path = sources.locate(text, folder)
    except InputError:
        hint = suggest(text, [*game.file.variants, *(path.name for path in sorted(folder.glob("*.toml")))])
        raise InputError(f"The change '{text}' is not KEY=VALUE, a file or a variant. {hint}") from None
    if path.suffix.lower() in _SHEETS:
        return Change(text, request.setup(game=with_deck(game, path, request.progress)), path=path)
    other = load(path)
    return replace(_other_game(request, text, other), path=Path(other.argument))


def _other_game(request: Request, name: str, other: Game) -> Change:
    game = request.game
    name_newly_idle_keys(other, game, request.progress)
    if game.variants or game.settings or game.deck:
        request.progress.notice(f"{name} is played as it stands: the base's variants, deck and settings are not added.")
    # Else the same turns would seem to take different times. A copy of a file holds a copy of its playtest.
    pace = other.file_for(request.players).pace
    is_copied = pace == game.file_for(request.players).pace and not pace.playtest_turns
    if is_copied or not pace.model_fields_set:
        other = other.with_pace_of(game, request.players)
    return Change(name, request.setup(game=other))


def _unless_overridden(request: Request, variant: str, change: Change) -> Change:
    """A deck or a setting wins over a variant, which must not then be found to make no difference."""
    about, own = change.about or str(request.game.file.variants[variant].text), request.game.overridden(variant)
    if change.setup is None or not own:
        return replace(change, about=about)
    if change.setup.rules == request.setup().rules:
        return Change(change.name, None, f"Your own values for {listed(own)} override it.")
    return replace(change, about=f"{about} Your own values for {listed(own)} still hold.")


def plan_audit(request: Request, *, detail: bool = False) -> Plan[Comparison]:
    """Each open reading, turned the other way from how it is being played."""
    game = request.game

    def turned(name: str) -> Change:
        variant = game.file.variants[name]
        assumed = Names(tuple(variant.assumed or ()))
        label, about = (f"without {name}", str(assumed)) if name in game.variants else (name, str(variant.text))
        return _unless_overridden(request, name, attempt(label, lambda: request.setup(game=game.toggled(name)), about))

    changes = [turned(name) for name, variant in game.file.variants.items() if variant.reading]
    return _plan(request, "audit", changes, detail)


@dataclass(frozen=True, kw_only=True)
class CompareOptions(WithDetail):
    vs: Sequence[str | Path | Game] | str | None = option(
        "KEY=VALUE, a variant, a game file or a card list. Repeatable.", "CHANGE", "list"
    )


STUDY = legacy_study("compare", CompareOptions, plan_compare, reads_card_lists=True)
