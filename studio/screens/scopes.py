"""Whose rules are being changed: the game's, a variant's, or those of one player count."""

from contextlib import suppress

from fairdeck.reports.language import say
from fairdeck.reports.number_words import player_counts
from fairdeck.sim.errors import InputError
from fairdeck.sim.rules.layers import as_table
from fairdeck.studio.editing import reading
from fairdeck.studio.forms.kinds import Slot
from fairdeck.studio.forms.names import Vocabulary
from fairdeck.studio.forms.values import Field, whole_game
from fairdeck.studio.parts import Group, Note
from fairdeck.studio.visit import Visit


def root(visit: Visit) -> Field:
    """The whole game, as it is in that scope."""
    draft, rules = visit.draft, None
    saved = seen = draft.editor.seen(visit.scope)
    with suppress(InputError):
        rules = visit.rules_in_scope()
    with suppress(InputError):
        saved = draft.editor.document if visit.scope else reading.filed(draft.path, draft.saved_text).document()
    return whole_game(visit.form, Slot("", seen, visit.write_in_scope, saved), rules)


def chooser(visit: Visit) -> Group:
    document, scope = visit.draft.editor.document, ".".join(visit.scope)
    own = as_table(document.get("with_players"))
    counts = sorted(
        {*(visit.game.file.players.counts if visit.game else ()), *(int(one) for one in own if one.isdecimal())}
    )
    options = {"": say("edit-scope-game")}
    options |= {
        f"variants.{name}": say("edit-scope-variant", name=text) for name, text in Vocabulary(document).variants.items()
    }
    options |= {
        f"with_players.{n}": say("edit-scope-count", players=player_counts([n]), own=str(n) in own) for n in counts
    }
    menu = visit.form.menu(
        "scope", say("edit-scope"), scope, options, lambda one: visit.here(scope=one), changes_game=False
    )
    is_hidden = bool(visit.game and visit.game.variants) and not scope
    note = say("edit-in-scope") if scope else say("edit-variants-on") if is_hidden else ""
    return Group([menu, Note(note, style="note") if note else None], style="row end scope" + " narrowed" * bool(scope))
