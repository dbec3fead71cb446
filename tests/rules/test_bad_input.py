"""Bad input exits with 2, and names the cause and the fix."""

import tomllib
from pathlib import Path

import pytest
import tomlkit
from hypothesis import given, settings
from hypothesis import strategies as st

import fairdeck
from fairdeck.sim.rules.layers import flatten, merge, nest
from fairdeck.sim.rules.sources import shipped
from support.games import SHIPPED, write
from support.hebrew import english_in

COMMAND_LINES = [
    ("run chikado", ["chikado", "Did you mean 'chickado'"]),
    ("run chickado --set deck.foxx=1", ["deck.foxx", "Did you mean 'deck.fox'"]),
    ("run chickado --set handsize=5", ["Did you mean 'hand_size'"]),
    ("run chickado --set stuck_draw=2", ["Did you mean 'rules.stuck_draw'"]),
    ("run chickado --set turn.drow=2", ["turn.drow", "Did you mean 'draw'"]),
    ("run chickado --set players=3", ["--players"]),
    ("run chickado --set hand_size", ["hand_size=6"]),
    ("run chickado --variant runs_both", ["Did you mean 'runs_both_ways'"]),
    ("run chickado --variant numbers_to_21 --variant fifty_cards", ["contradict"]),
    ("run chickado --bots casul", ["Did you mean 'casual'"]),
    ("run chickado --bots child,casual", ["2 bots", "4 players"]),
    ("run chickado --bots child:slip=1", ["Did you mean 'slips'"]),
    ("run chickado --bots casual:never=foxx", ["Did you mean 'fox'"]),
    ("run chickado --set deck.fox=-1", ["deck.fox", "whole number", "-1"]),
    ("run chickado --set deck.fox=2.5", ["deck.fox", "whole number", "2.5"]),
    ("run chickado --set deck.fox=true", ["deck.fox", "whole number"]),
    ("run chickado --set rules.stuck_draw=0.5", ["rules.stuck_draw", "whole number"]),
    ("run chickado --set rules.refills=[0]", ["rules.refills", "above 0"]),
    ("run uno --set rules.call_miss_chance=2", ["rules.call_miss_chance", "0 to 1"]),
    ("run chickado --players 5", ["2 to 4 players", "nearest is 4"]),
    ("run chickado --players 1", ["nearest is 2"]),
    ("run chickado --players 2,3", ["one player count"]),
    ("run chickado --set hand_size=19", ["hand_size", "the deck has 73", "18 or less"]),
    ("run chickado --set deck.number=0 --set deck.plus=40", ["no opening card"]),
    ("run chickado --set deck.number=49", ["deck.number", "1,024"]),
    ("run chickado --set attributes.number=1..90", ["256 faces"]),
    ("run chickado --set max_turns=0", ["max_turns"]),
    ("run chickado --games 0", ["number of games"]),
    ("run chickado --games 2.000", ["without the dot"]),
    ("run chickado --set cards.foxx.effects=skip", ["Did you mean 'fox'"]),
    ("run chickado --set turn.must_lay=no", ["true, false"]),
    ("run chickado --games 1.5", ["whole number"]),
    ("run chickado --games 1e12", ["10,000,000,000"]),
    ("run chickado --seed -1", ["seed"]),
    ("run chickado --workers 0", ["workers"]),
    ("run chickado --games 10 --precision 1%", ["either"]),
    ("run chickado --deck missing.csv", ["missing.csv"]),
    ("run chickado --gmes 5", ["--games"]),
    ("replay chickado --games 5 --index 5", ["0 to 4"]),
    ("run .", ["not a file"]),
]


@pytest.mark.parametrize(("line", "words"), COMMAND_LINES)
def test_command_lines(cli, line, words):
    message = cli.refusal(line)
    assert all(word in message for word in words), message


GAME_FILES = [
    ("hand_size = 5\nabout = nothing", ["Line 3", "about = nothing"]),
    ("label = “Mine”", ["Line 2", "curly quotes"]),
    ("hand_size = 5\nhand_size = 6", ["twice"]),
    ("format = 2", ["format", "Upgrade"]),
    ("hand_sise = 5", ["hand_sise", "Did you mean 'hand_size'"]),
    ("[turn]\nhand_size = 5", ["turn.hand_size", "top of the file"]),
    ("[deck]\nmax_turns = 50", ["deck.max_turns", "top of the file"]),
    ("[rules]\nhand_size = 5", ["rules.hand_size", "top of the file"]),
    ("players = 4", ["{ min = 2, max = 4 }"]),
    ('deck.number = { "red 5" = 4 }', ["deck.number", "red 0", "each = N"]),
    ('turn.match = "top card is not wild or skip"', ["turn.match", "commas"]),
    ("cards.skip.effects = [{\n penalty = 2 }]", ["Line 2", "one line"]),
    ("players.max = 11", ["players.max", "1 to 10"]),
    ("players = { min = 5, max = 3 }", ["players", "min <= default <= max"]),
    ('attributes.number = "0-9"', ["attributes.number", '"1..10"']),
    ('attributes.number = "1..999999999"', ["256 faces"]),
    ("deck.bomb = 1", ["deck.bomb", "[cards.bomb]"]),
    ("cards.bomb = {}", ["cards.bomb", "[deck]"]),
    ("deck.number = { each = 1, purple = 2 }", ["deck.number", "purple"]),
    ('cards.skip.effects = ["skipp"]', ["cards.skip.effects", "Did you mean 'skip'"]),
    ("cards.skip.effects = [{ draw = 2 }]", ["cards.skip.effects[1]", "who"]),
    ('cards.skip.effects = [{ penalty = "big" }]', ["cards.skip.effects", "big", "[rules]"]),
    ('cards.skip.answers = ["draw_too"]', ["cards.skip.answers", "Did you mean 'draw_two'"]),
    ('cards.skip.faces = ["suit"]', ["cards.skip.faces", "[attributes]"]),
    ('turn.match = "same colur"', ["turn.match", "Did you mean 'colour'"]),
    ('turn.match = "(same colour"', ["turn.match", "bracket"]),
    ('turn.match = "same colour same card"', ["turn.match", "'and' or 'or'"]),
    ('turn.match = "colour is pink"', ["turn.match", "pink", "red"]),
    ('turn.match = "legal"', ["turn.match", "then.lay"]),
    (f'turn.match = "{"not " * 100}always"', ["turn.match", "nested"]),
    ('turn.after_drawing = "lay"', ["turn.after_drawing", "lay drawn"]),
    ('[variants.odd]\nreading = "x"\nturn.drow = 2', ["variants.odd.turn.drow", "Did you mean 'draw'"]),
    ("[variants.odd]\nhand_size = 2", ["variants.odd", "house_rule"]),
    ("with_players.two.hand_size = 2", ["with_players.two", "[with_players.2]"]),
    ("pace.seconds_per_turn = 0", ["pace.seconds_per_turn", "greater than 0"]),
    ("pace.playtest_minutes = 20000", ["less than or equal to 10,000"]),
    ("pace.seconds_per_turn = nan", ["Give a number"]),
    ("cards.skip.then.lay = []", ["cards.skip.then.lay", "at least one"]),
    (f"cards.skip.effects = {['skip'] * 21}", ["cards.skip.effects", "at most 20"]),
    ("turn.top_up = 7", ["turn.top_up", "true or false"]),
    ("turn.match = 7", ["turn.match", "quotes"]),
    ("turn = 7", ["turn", "table of keys"]),
    ('turn.match = "colour is"', ["turn.match", "Add a value"]),
    ('turn.match = "card is skipp"', ["There is no card 'skipp'"]),
    (f"about = {'[' * 500}{']' * 500}", ["nested"]),
    ("# padding\n" * 30_000, ["256 KB"]),
]


def short(value):
    return value[:40] if isinstance(value, str) else ""


@pytest.mark.parametrize(("text", "words"), GAME_FILES, ids=short)
def test_game_files(cli, text, words):
    message = cli.refusal("run", write(f'extends = "uno"\n{text}', "mine.toml"))
    assert all(word in message for word in ["mine.toml", *words]), message


BOTS_FILES = [
    ("[bots.child]", ["bots.child", "built-in"]),
    ('bots.dan.like = "chld"', ["bots.dan.like", "Did you mean 'child'"]),
    ("bots.dan.slips = -1", ["bots.dan.slips", "greater than or equal to 0"]),
    ("bots.dan.slip = 1", ["Did you mean 'slips'"]),
    ("format = 1", ["bots", "missing"]),
]


@pytest.mark.parametrize(("text", "words"), BOTS_FILES, ids=short)
def test_bots_files(cli, text, words):
    message = cli.refusal("run uno --bots-file", write(text, "bots.toml"))
    assert all(word in message for word in ["bots.toml", *words]), message


@pytest.mark.parametrize(
    ("line", "text"),
    [
        *((line, "") for line, _ in COMMAND_LINES),
        *(("run mine.toml", f'extends = "uno"\n{text}') for text, _ in GAME_FILES),
        *(("run uno --bots-file mine.toml", text) for text, _ in BOTS_FILES),
        ("run mine.toml", 'extends = "mine.toml"'),
        ("run mine.toml", 'extends = "nothing"'),
    ],
    ids=short,
)
def test_in_hebrew_no_english_is_left(cli, line, text):
    write(text, "mine.toml")
    message = cli.refusal(line, "--lang", "he")
    assert english_in(message, typed=f"{line} {text}") == [], message


@pytest.mark.parametrize(
    ("options", "ending"),
    [
        ("--players 5", "מיועד ל־2 עד 4 שחקנים, ולא ל־5. המספר הקרוב ביותר הוא 4."),
        ("--set deck.fox=-1", "chickado.toml, deck.fox=-1: deck.fox: כתבו מספר שלם מ־0 עד 1,024, ולא -1."),
        ("--bots child:slips=2", "הבוט child:slips=2: slips: הערך צריך להיות 1 לכל היותר."),
        (
            "--set hand_size=19",
            "כדי לחלק יד של 19 קלפים ל־4 שחקנים ולפתוח קלף צריך 77 קלפים, אבל מספר הקלפים בחפיסה הוא 73. "
            "הקטינו את hand_size ל־18 לכל היותר, או הוסיפו קלפים.",
        ),
    ],
    ids=short,
)
def test_the_hebrew_wording(cli, options, ending):
    assert cli.refusal(f"run chickado --lang he {options}").strip().endswith(ending)


def test_an_attribute_may_be_called_like_one_of_our_words(cli):
    game = write('extends = "uno"\nattributes.bot = ["tin"]\nturn.match = "bot is tim"')
    assert "למאפיין bot אין ערך 'tim'." in cli.refusal("run --lang he", game)


def test_a_fault_is_laid_at_the_file_that_holds_it(cli):
    write('extends = "uno"\nhand_size = -2', "base.toml")
    assert cli.refusal("run", write('extends = "base.toml"')).startswith("Error: base.toml: hand_size")


def test_a_file_cannot_extend_itself(cli):
    assert "extending itself" in cli.refusal("run", write('extends = "game.toml"'))
    write('extends = "game.toml"', "other.toml")
    assert "extending itself" in cli.refusal("run", write('extends = "other.toml"'))


def test_a_file_that_is_not_text(cli):
    Path("game.toml").write_bytes(bytes(range(256)))
    assert "UTF-8" in cli.refusal("run game.toml")


ODD_VALUES = st.sampled_from([-1, 0, 1.5, 10**12, True, False, "", "x", "1..3", [], [[]], [1, "a"], {}, {"a": {}}])


@settings(max_examples=300)
@given(st.data(), st.sampled_from(SHIPPED), ODD_VALUES)
def test_any_value_at_any_key_loads_or_names_the_file(data, name, value):
    document = tomllib.loads(shipped()[name].read_text(encoding="utf-8"))
    path = data.draw(st.sampled_from([path for path, _ in flatten(document)]))
    path = path[: data.draw(st.integers(1, len(path)))]
    write(tomlkit.dumps(merge(document, nest({path: value}))), "mine.toml")
    try:
        game = fairdeck.load("mine.toml")
        tables = [game.changed([variant]).rules(2) for variant in game.file.variants] + [game.rules()]
    except fairdeck.InputError as error:
        assert "mine.toml" in str(error) or "players, not 2" in str(error)
    else:
        assert all(sum(rules.copies) > rules.players * rules.file.hand_size for rules in tables)
