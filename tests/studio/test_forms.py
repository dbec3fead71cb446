"""Cards and rules with no TOML."""

import random
import re
import tomllib
from collections import Counter
from pathlib import Path
from urllib.parse import unquote

import pytest
from hypothesis import given, settings

import fairdeck
from fairdeck.analysis.metrics.thresholds import JudgedFile
from fairdeck.reports.language import LOCALES, codes, speaking
from fairdeck.sim.loaded.assumptions import assumptions
from fairdeck.sim.rules import conditions
from fairdeck.sim.rules.card_schema import Card
from fairdeck.sim.rules.verbs import VERBS
from fairdeck.studio.editing import reading
from fairdeck.studio.forms import fields, names
from fairdeck.studio.forms.card_edits import without_card
from fairdeck.studio.forms.kinds import Slot, fields_of
from fairdeck.studio.forms.values import whole_game
from fairdeck.studio.parts import Form
from fairdeck.studio.screens.rules import ELSEWHERE
from support import generated
from support.games import RACE, SHIPPED, write
from support.studio import Tab

BURNS = 'after_laying.burn = { when = "streak rank at least 4", effects = ["burn"] }'


def models(model):
    yield model
    for kind in fields_of(model).values():
        for inner in filter(None, (one and one.model for one in (kind, kind.item, kind.entry))):
            yield from models(inner)


def plays_as(tab, text):
    made, meant = tab.draft.game(), fairdeck.load(write(text, "meant.toml"))
    return all(made.rules(count) == meant.rules(count) for count in meant.file.players.counts)


def test_a_climbing_game_is_changed_from_menus(desk):
    tab = Tab(desk, "rules", "president")
    tab.use("plays:add", "bomb")
    for control, value in {"same": '"rank"', "least": 4, "beats": "true"}.items():
        tab.use(f"plays.bomb.{control}", value)
    tab.use("after_laying:add", "burn")
    for control, value in {
        "when:test": "streak",
        "when:bound": "at least",
        "when:number": 4,
        "effects:add": "burn",
    }.items():
        tab.use(f"after_laying.burn.{control}", value)
    assert plays_as(tab, f'extends = "president"\nplays.bomb = {{ same = "rank", least = 4, beats = true }}\n{BURNS}')


def test_a_new_game_is_built_from_menus(desk):
    tab = Tab(desk, "start")
    tab.use("create", "My Game!", template="plain")
    assert tab.game == "my-game.toml"
    tab.use("cards:add", "Big Hit")
    card = "cards.big_hit"
    for control, value in [
        (f"{card}.faces.colour", "some"),
        (f"{card}.faces.colour:red", "on"),
        ("deck.big_hit", 3),
        (f"{card}.match:test", "same"),
        (f"{card}.match:or", ""),
        (f"{card}.match-2:test", "top"),
        (f"{card}.match-2:of", "number"),
        (f"{card}.match-2:half", "second"),
        (f"{card}.match-2:not", "on"),
        (f"{card}.effects:add", "penalty"),
        (f"{card}.effects[1].penalty", 2),
        (f"{card}.effects[1].adds", "on"),
        (f"{card}.effects:add", "reverse"),
        (f"{card}.effects[2]:up", ""),
        (f"{card}.answers:big_hit", "on"),
        (f"{card}.then", "on"),
        (f"{card}.then.count", '"any"'),
    ]:
        tab.use(control, value)
    assert "The direction of play reverses. The next player faces a penalty of 2 cards" in tab.text
    tab.go("rules").use("turn.after_drawing", '"lay drawn"')
    tab.go("rules", scope="with_players.2").use("hand_size", 7)
    assert plays_as(
        tab,
        """extends = "my-game.toml"
        turn.after_drawing = "lay drawn"
        with_players.2.hand_size = 7
        deck.big_hit = 3
        [cards.big_hit]
        faces = { colour = ["blue", "red"] }
        match = "same colour or not top number in second half"
        answers = "big_hit"
        effects = ["reverse", { penalty = 2, adds = true }]
        then = { lay = "legal", count = "any" }""",
    )


def test_every_key_has_a_control_with_a_name_in_every_language(desk, monkeypatch):
    everything = """extends = "super-donkey"
    triggers.t = { when = "always", effects = [{ draw = 1, who = "next" }, { penalty = 1, adds = true }] }
    triggers.u = { when = "always", effects = [{ give = 1, to = "leader" }, { discard = "all" }, { lay = 1 }] }
    turn.jump_in = {}
    cards.number = { unless_holding = "never", challenge = {}, effects = [{ penalty = 1 }] }
    changed_since_about = true"""
    shown, name = set(), names.field_name
    monkeypatch.setattr("fairdeck.studio.forms.values.field_name", lambda kind: shown.add(kind.field) or name(kind))
    monkeypatch.setattr("fairdeck.studio.forms.values.anything", lambda field: pytest.fail(field.key))
    climbing = Tab(desk, "rules", write('extends = "president"\nplaces.up.cards = 1\n' + BURNS, "climbing.toml"))
    assert "plays.set.beats" in climbing.controls
    tab = Tab(desk, "rules", write(everything)).go("cards")
    kinds = {kind.field: kind for model in models(JudgedFile) for kind in fields_of(model).values()}
    unseen = {field for field in kinds if not field.startswith("Edition_")} - shown - {"Effect_do"}
    assert unseen == {f"GameFile_{key}" for key in ELSEWHERE}
    for code in codes():
        known = (LOCALES / code / "field.ftl").read_text(encoding="utf-8")
        assert [field for field in shown - {""} if f"[{field}]" not in known and field not in names._LIMITS] == []
    controls = tab.controls
    assert set(controls["cards.number.effects:add"].options) == {"", *VERBS}
    assert set(controls["cards.number.then.lay[1]:test"].options) >= {*conditions.RELATIONS, *conditions.FACTS}


def test_an_aimed_card_a_count_and_a_match_are_built_from_menus(desk):
    tab, effect = Tab(desk, "cards", "uno", card="skip"), "cards.skip.effects[2]"
    for control, value in [
        ("cards.skip.effects:add", "give"),
        (f"{effect}.give:from", "all"),
        (f"{effect}.to", '"leader"'),
        (f"{effect}.ties", '"chosen"'),
        (f"{effect}.to", '"left"'),  # which cannot tie
        (f"{effect}.when:test", "hand"),
        (f"{effect}.when:bound", "at least"),
        (f"{effect}.when:number", 4),
        ("cards.skip.points:from", "target"),
    ]:
        tab.use(control, value)
    tab.go("rules").use("score.rounds", 3)
    tab.use("turn.draw_when:test", "pile")
    assert plays_as(
        tab,
        """extends = "uno"
        cards.skip = { points = "target", effects = ["skip", { give = "all", to = "left", when = "hand at least 4" }] }
        score.rounds = 3
        turn.draw_when = "pile at most 2" """,
    )


def test_a_new_key_appears_with_no_further_work():
    class Fancier(Card):
        sparkles: bool = False
        odd_thing: tuple[int, int] = (1, 2)

    form, written = Form({}), []
    fields.controls(whole_game(form, Slot("", {}, written.append), None), Fancier, ["sparkles", "odd_thing"])
    form.acts["sparkles"]("on")
    form.acts["odd_thing"]("[3, 4]")
    assert written == [{"sparkles": True}, {"odd_thing": [3, 4]}]


@settings(max_examples=100)
@given(generated.conditions("legal", "this colour is red"))
def test_a_condition_that_the_menus_write_reads_back_the_same(text):
    attributes = {"colour": ["red", "sky blue"], "number": ["1", "2", "3"], "card": generated.CARDS}
    tree = conditions.parse(text, attributes, {})
    assert conditions.parse(conditions.written(tree), attributes, {}) == tree


def monkey(tab, chance, steps):
    """Uses any control with any value. It may make slips, but nothing may crash or spoil the text."""
    for _ in range(steps):
        if chance.random() < 0.3:
            game = tab.draft.editor.document
            scopes = ["", "", "with_players.2", *(f"variants.{name}" for name in game.get("variants", {}))]
            card, scope = chance.choice(list(game["cards"])), chance.choice(scopes)
            tab.go(chance.choice(["cards", "cards", "rules", "balance"]), card=card, scope=scope)
        twice = [name for name, uses in Counter(re.findall(r' id="([^"]*)"', tab.html)).items() if uses > 1]
        assert not twice, twice
        control = chance.choice([one for one in tab.controls.values() if not one.waits])
        typed = ["", "0", "3", "2.5", "-1", "1e99", "<b>שם</b> 'x\".y", "1..3, red"]
        switched = ["" if control.value else "on"]
        value = chance.choice(list(control.options) or (switched if control.kind in ("switch", "chip") else typed))
        tab.attempt(unquote(control.id), value)
        assert "<b>שם" not in tab.html and tab.draft.editor.document
        if not tab.visit.game and chance.random() < 0.7:
            assert 'id="slip"' in tab.html
            tab.attempt("undo")


@pytest.mark.parametrize(("game", "code"), [("chickado", "he"), ("crazy-eights", "en"), ("own.toml", "en")])
def test_nothing_that_a_form_allows_breaks_the_studio(desk, cli, game, code):
    cli("new own.toml --from uno")
    with speaking(code):
        monkey(Tab(desk, "cards", game), random.Random(1), 25)


@pytest.mark.parametrize("game", SHIPPED)
def test_any_card_can_be_removed_and_every_variant_still_loads(desk, game):
    draft = Tab(desk, "cards", game).draft
    for card in draft.game().file.cards:
        text = draft.editor.text_for(without_card(draft.editor.document, card))
        left = reading.checked(draft.path, text)
        assert list(left.file.cards) == [other for other in draft.game().file.cards if other != card]
        assert all(left.changed([variant]).rules(playable=False) for variant in left.file.variants)


def test_a_card_is_copied_renamed_and_removed(desk):
    tab = Tab(desk, "cards", "super-donkey", card="donkey")
    tab.use("copy-card")
    tab.use("cards.donkey_2.label[1]", "Mule")
    own = {"label": "Mule", "effects": [{"penalty": "donkey_draw"}]}
    assert tomllib.loads(tab.draft.text) == {
        "format": 1,
        "extends": "super-donkey",
        "cards": {"donkey_2": own},
        "deck": {"donkey_2": 4},
    }
    assert "is taken" in tab.refusal("cards:add", "mule")
    assert "now holds the whole game" in tab.go("cards", card="donkey").use("remove:donkey")
    file = tab.draft.game().file
    assert file.cards["lady_donkey"].answers == ["super_donkey"] and not file.extends
    assert "total" not in file.assumptions  # which says that the deck has 72 cards


def test_a_mistake_shows_at_its_field_and_can_be_mended_there(desk):
    tab = Tab(desk, "rules", "uno")
    tab.use("hand_size", 0)
    assert tab.controls["hand_size"].error == "Give a whole number from 1 to 1,024, not 0."
    assert "This cannot be played yet. Cards dealt to each player:" in tab.go("cards").text
    tab.go("rules").use("hand_size", 7)
    assert 'id="slip"' not in tab.html and not tab.draft.is_unsaved
    assert "needs a number" in tab.refusal("hand_size", "")


def test_a_change_leaves_a_player_counts_own_value_alone_and_says_so(desk):
    tab = Tab(desk, "balance", "crazy-eights")
    tab.use("hand_size", 4)
    assert [tab.draft.game().rules(count).file.hand_size for count in (2, 3)] == [7, 4]
    assert "With 2 players: 7" in tab.text


def test_a_count_that_a_chosen_variant_sets_is_changed_in_that_variant(desk):
    tab = Tab(desk, "balance", "super-donkey")
    tab.use("variant:colour_per_number", "on")
    tab.use("deck.number", 5)
    assert tab.draft.game().rules().totals["number"] == 50
    tab.use("variant:colour_per_number", "")
    assert tab.draft.game().rules().totals["number"] == 40


def test_a_change_puts_the_files_own_assumption_in_doubt_until_it_is_taken_back(desk):
    text = RACE + 'assumptions.size = { text = "Twenty cards.", rests_on = "deck" }\nassumptions.plain = "Guessed."\n'
    tab = Tab(desk, "balance", write(text))
    tab.use("deck.pebble", 21)
    assert [one.changed for one in assumptions(tab.draft.game())] == [("deck.pebble",)] * 2
    tab.use("deck.pebble", 20)
    assert tab.draft.text == text


def test_a_timed_playtest_stays_a_playtest_of_the_rules_that_were_timed(desk):
    tab = Tab(desk, "balance", write(RACE + "pace.playtest_minutes = 5\n"))
    before = fairdeck.simulate("game.toml", games=10).summary()["seconds_per_turn"]
    tab.use("hand_size", 6)
    tab.use("save")
    assert fairdeck.simulate("game.toml", games=10).summary()["seconds_per_turn"] == before
    assert "playtest_turns = 5" in Path("game.toml").read_text()


@pytest.mark.parametrize("screen", ["balance", "cards"])
def test_a_variant_goes_by_what_it_says_and_not_by_its_key(desk, screen):
    with speaking("he"):
        text = Tab(desk, screen, "uno").text
        variant = fairdeck.load("uno").file.variants["must_play"]
        assert str(variant.text) in text and "must_play" not in text


@pytest.mark.parametrize("scope", ["with_players.3", "variants.must_play"])
def test_a_card_comes_and_goes_in_one_scope(desk, scope):
    tab = Tab(desk, "cards", "uno", scope=scope)
    tab.use("cards:add", "Gift")
    assert "gift" in tab.visit.rules_in_scope().totals and "gift" not in tab.draft.game().rules(4).totals
    tab.use("remove:gift")
    assert not tab.draft.is_unsaved
    assert "cannot take it away" in tab.go("cards", scope=scope, card="skip").refusal("remove:skip")


@pytest.mark.parametrize(("game", "scope"), [("base.toml", ""), ("game.toml", ""), ("base.toml", "variants.v")])
@pytest.mark.parametrize("key", ["playtest_minutes", "seconds_per_turn"])
def test_a_new_pace_takes_the_place_of_the_old(desk, game, scope, key):
    write(RACE + "pace = { playtest_minutes = 5, playtest_turns = 9 }\nvariants.v.house_rule = 'V'", "base.toml")
    write('extends = "base.toml"')
    tab = Tab(desk, "rules", game, scope=scope)
    tab.use(f"pace.{key}", 25)
    assert tab.visit.rules_in_scope().file.pace.model_dump(exclude_unset=True) == {key: 25}
    assert ("extends" in tab.draft.text) == (game == "game.toml")


def test_making_a_variant_the_rule_keeps_the_files_own_assumptions_in_doubt(desk):
    notes = (
        "assumptions.a = { text = 'Three.', rests_on = 'hand_size' }\nvariants.v = { house_rule = 'V', hand_size = 4 }"
    )
    tab = Tab(desk, "balance", write(f"{RACE}with_players.2.hand_size = 5\n{notes}"))
    tab.use("variant:v", "on")
    assert "With 2 players" not in tab.text
    tab.use("adopt")
    assert tab.draft.game().rules(2).file.hand_size == 4
    assert [(one.name, one.changed) for one in assumptions(tab.draft.game())] == [("a", ("hand_size",))]


def test_an_emptied_number_goes_back_to_its_default(desk):
    tab = Tab(desk, "balance", write(RACE + "turn.draw = 3"))
    tab.use("turn.draw", "")
    assert tab.draft.game().file.turn.draw == 1
