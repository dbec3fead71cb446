"""A key that does nothing is named by every command, and a key with any use is not."""

import pytest

import fairdeck
from fairdeck.analysis import planning
from fairdeck.analysis.criteria.idle import idle_settings
from fairdeck.analysis.criteria.idle_keys import idle_keys
from fairdeck.reports.language import speaking
from support.games import RACE, SHIPPED, write
from support.hebrew import english_in

MISTYPED = 'extends = "uno"\n[rules]\nDraw_Two = 3'
NOTICE = "game.toml: rules.Draw_Two does nothing: no rule refers to it. Did you mean rules.draw_two?"
RULE = 'house_rule = "x"'


def named(game, *variants, **settings):
    return list(map(str, idle_keys(fairdeck.load(game, variants, settings)).values()))


@pytest.mark.parametrize(
    "line", ["run --games 10", "replay", "compare --games 10 --vs hand_size=5", "sweep --games 10 --vary hand_size=5,6"]
)
def test_a_command_names_it_once_and_goes_on(cli, line):
    assert cli(line, write(MISTYPED))
    assert cli.notices.count(NOTICE) == 1


def test_check_has_it_once_among_its_findings(cli):
    texts = [finding["text"] for finding in cli.json("check --games 50 --players 4", write(MISTYPED))["findings"]]
    assert [text for text in texts if "Draw_Two" in text] == [NOTICE]
    assert "Draw_Two" not in cli.notices


def test_plans_can_share_what_they_have_told(capsys):
    told = set()
    for players in (2, 3):
        planning.plan("run", write(MISTYPED), {"players": players}, told=told)
    assert capsys.readouterr().err.count(NOTICE) == 1


KINDS = [
    ('attributes.color = ["red"]', "attributes.color", "Did you mean attributes.colour?"),
    ('labels = { red = "rot", bleu = "blau" }', "labels.bleu", "Did you mean labels.blue?"),
    ('labels.skip = "Halt"', "labels.skip", "Did you mean cards.skip.label?"),
    ("rules.top_up = 1", "rules.top_up", "Did you mean turn.top_up?"),
    ("rules.zzz = 1", "rules.zzz", 'Write "zzz" where'),
    (f"variants.v = {{ {RULE}, rules.draw_tow = 3 }}", "variants.v.rules.draw_tow", "rules.draw_two?"),
    ("with_players.3.rules.draw_tow = 3", "with_players.3.rules.draw_tow", "rules.draw_two?"),
    (f'variants.v = {{ {RULE}, assumed = "y", hand_size = 3 }}', "variants.v.assumed", "reading"),
    ("with_players.1.hand_size = 3", "with_players.1", "that many players"),
    ('cards.skip.then = { lay = "legal", further = "same colour" }', "cards.skip.then.further", "only one"),
    ('opening = { card = "always", others = "set aside" }', "opening.others", "any card may open"),
    ("turn = { draw = 0, draw_until_playable = true }", "turn.draw_until_playable", "is 0"),
    ('turn = { draw = 0, after_drawing = "lay drawn" }', "turn.after_drawing", "is 0"),
    ('turn = { after_drawing = "pass", must_lay_drawn = true }', "turn.must_lay_drawn", "after a draw"),
    ('cards.skip.answers = ["reverse"]', "cards.skip.answers", "for reverse"),
    ('cards.skip.answers_when = "same colour"', "cards.skip.answers_when", "answers no penalty"),
    ("cards.skip.effects = [{ penalty = 1, adds = true }]", "cards.skip.effects", "for adds"),
    ('cards.skip.effects = ["flip_order"]', "cards.skip.effects", "no rule looks at it"),
    ('cards.skip = { match = "never", unless_holding = "always" }', "cards.skip.unless_holding", "answer"),
    ('triggers.t = { when = "always", effects = [] }', "triggers.t", "no effects"),
]


@pytest.mark.parametrize(("change", "key", "words"), KINDS)
def test_each_kind_is_named(change, key, words):
    (text,) = named(write(f'extends = "uno"\n{change}'))
    assert text.startswith(f"game.toml: {key} does nothing") and words in text


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("turn.must_answer", True),
        ("turn.after_penalty", "usual turn"),
        ("opening.acts", True),
        ("cards.pebble.then.acts", "each"),
    ],
)
def test_a_setting_is_named(key, value):
    game = write(RACE.replace("cards.pebble = {}", 'cards.pebble.then.lay = "legal"'))
    assert [text.split(":")[0] for text in named(game, **{key: value})] == [f"{key} does nothing"]


def test_a_match_that_no_card_falls_back_on():
    (text,) = named(write(RACE.replace("{}", '{ match = "always" }')))
    assert "turn.match does nothing" in text


def test_a_key_that_cannot_be_removed_is_named_only_when_it_is_set():
    game = write('extends = "uno"\nturn.draw = 2')
    assert named(game) == []
    assert "rules.stuck_draw does nothing" in named(game, **{"rules.stuck_draw": 3})[0]
    assert any("rules.stuck_draw does nothing" in text for text in fairdeck.check(game, players=4, games=50).text)


def test_a_slip_in_a_base_file_is_named_with_that_file():
    write(MISTYPED, "base.toml")
    assert named(write('extends = "base.toml"'))[0].startswith("base.toml: rules.Draw_Two")


@pytest.mark.parametrize(
    "change",
    [
        f'rules.more = 3\nvariants.v = {{ {RULE}, turn.draw = "more" }}',
        'rules.more = 3\nwith_players.3.turn.draw = "more"',
        f'variants = {{ a = {{ {RULE}, rules.more = 3 }}, b = {{ {RULE}, turn.draw = "more" }} }}',
        f"with_players.1.hand_size = 3\nvariants.v = {{ {RULE}, players.min = 1 }}",
        "turn.must_answer = true",
        'cards.skip.effects = [{ penalty = 1, adds = true }, "extra_turn"]',
        "deck.draw_two = 0\nrules.draw_two = 3",
    ],
)
def test_a_key_with_some_use_is_not_named(change):
    assert named(write(f'extends = "uno"\n{change}')) == []


@pytest.mark.parametrize("name", SHIPPED)
def test_shipped_games_have_none(name):
    variants = list(fairdeck.load(name).file.variants)
    for chosen in [[], variants[1:], *([one] for one in variants)]:
        assert named(name, *chosen) == []


FOUND_BY_TRIAL = [
    ('cards.skip.effects = [{ do = "skip", when = "number is 5" }]', "cards.skip.effects[1] does nothing"),
    ('cards.skip.unless_holding = "card is skip"', "cards.skip.unless_holding does nothing"),
    ('cards.skip.then = { lay = "legal", when = "number is 5" }', "its when is never met"),
    ('cards.skip.then = { lay = "card is wild", lowest_first = "number" }', "lowest_first does nothing"),
    ('cards.skip = { answers = ["draw_two"], answers_when = "number is 5" }', "never meets its answers_when"),
    ("turn.must_answer = true", "has a use only with other variants"),
]


@pytest.mark.parametrize(("change", "words"), FOUND_BY_TRIAL)
def test_check_looks_further(change, words):
    findings = fairdeck.check(write(f'extends = "uno"\n{change}'), players=4, games=50)
    assert any(words in text for text in findings.text), list(findings.text)


@pytest.mark.parametrize(
    "line",
    [
        "rules game.toml",
        "deck game.toml",
        "new copy.toml --from game.toml",
        "bench game.toml --games 5",
        "compare uno --vs game.toml --games 5",
        "compare game.toml --vs hand_size=5 --games 5",
        "batch studies.toml --dry-run",
    ],
)
def test_the_other_commands_name_it_once(cli, line):
    write('extends = "uno"\nrules.Draw_Two = 3')
    write('game = "game.toml"\ncommand = "run"\ngames = 5\nstudy = [{ name = "a" }, { name = "b" }]', "studies.toml")
    cli(line)
    assert cli.notices.count("rules.Draw_Two does nothing") == 1 and "rules.draw_two?" in cli.notices


@pytest.mark.parametrize(
    "line",
    [
        "compare --vs rules.stuck_draw=2",
        "sweep --vary rules.stuck_draw=1,2",
        "tune --vary rules.stuck_draw=1,2 --target mean_turns=..99",
    ],
)
def test_changing_a_number_that_nothing_uses_is_named(cli, line):
    cli.json(line, write('extends = "uno"\nturn.draw = 1'), "--games", 20)
    assert "rules.stuck_draw does nothing" in cli.notices


@pytest.mark.parametrize(
    ("pace", "key"),
    [("playtest_turns = 90", "playtest_turns"), ("seconds_per_turn = 3, playtest_minutes = 9", "seconds_per_turn")],
)
def test_a_pace_that_does_nothing_is_named(cli, pace, key):
    cli("rules", write(f'extends = "uno"\npace = {{ {pace} }}'))
    assert f"pace.{key} does nothing" in cli.notices


def settings_named(change):
    game = fairdeck.load(write(f'extends = "uno"\n{change}'))
    return list(idle_settings(game, game.rules(4)))


@pytest.mark.parametrize(("change", "key"), [(change, key) for change, key, _ in KINDS])
def test_each_kind_is_named_in_hebrew(change, key):
    with speaking("he"):
        (text,) = named(write(f'extends = "uno"\n{change}'))
    assert f"מפתח {key}" in text and english_in(text) == []


@pytest.mark.parametrize("change", [change for change, _ in FOUND_BY_TRIAL])
def test_what_check_finds_is_the_same_in_hebrew(change):
    in_english = settings_named(change)
    with speaking("he"):
        assert settings_named(change) == in_english != []
        assert [phrase for _, text in in_english for phrase in english_in(str(text))] == []


def test_a_notice_in_hebrew(cli):
    cli("deck --lang he", write(MISTYPED))
    assert cli.notices == (
        "game.toml: המפתח rules.Draw_Two לא משפיע על המשחק: אף חוק לא משתמש בו. אולי התכוונתם ל־rules.draw_two?\n"
    )


@pytest.mark.parametrize(
    ("change", "keys"),
    [
        ('cards.skip.answers = ["reverse", "wild"]', ["cards.skip.answers[reverse]", "cards.skip.answers[wild]"]),
        ('triggers.t = { when = "never", effects = [] }', ["triggers.t"]),
        ("deck.skip = 0", ["deck.skip"]),
    ],
)
def test_each_idle_setting_has_a_key_of_its_own(change, keys):
    assert [key for key, _ in settings_named(change)] == keys
