"""Text and TOML as people save and type them."""

import errno
import tomllib
from pathlib import Path

import pytest

from fairdeck import InputError
from fairdeck.sim.files import os_reason
from fairdeck.sim.reading import decode, read_toml, visible
from support.games import write
from support.hebrew import english_in

WESTERN = ["Arrêt", "grün", "café", "Été", "Carte à jouer", "Straße", "niño", "AÇÃO", "Größe", "don’t", "2 × 4", "Öl"]
HEBREW = ["עצור", "צ׳יקדו", "סה״כ", "אָדֹם", "א", "Plan ב", "לב", "הWild", "5 ₪", "Skip או Wild"]


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        *((text, "cp1252") for text in WESTERN),
        *((text, "cp1255") for text in HEBREW),
        ("משנה כיוון", "cp862"),
        ("grün", "cp850"),
        ("don’t", "mac_roman"),
    ],
)
def test_one_word_tells_the_encoding(text, encoding):
    Path("a.toml").write_bytes(f'label = "{text}"\n'.encode(encoding))
    assert read_toml(Path("a.toml")) == {"label": text}


@pytest.mark.parametrize(("text", "encoding"), [("Arrêt", "cp850"), ("Пропуск хода Стоп", "cp1251")])
def test_an_encoding_that_cannot_be_told_is_refused_unless_only_a_comment_needs_it(text, encoding):
    Path("a.toml").write_bytes(f'label = "{text}"\n'.encode(encoding))
    with pytest.raises(InputError, match="Save it in UTF-8"):
        read_toml(Path("a.toml"))
    Path("a.toml").write_bytes(f"a = 1  # {text}\n".encode(encoding))
    assert read_toml(Path("a.toml")) == {"a": 1}


def test_a_stray_byte_in_utf8_is_not_taken_for_another_encoding():
    with pytest.raises(InputError, match="line 2"):
        decode("עצור\n".encode() + "café".encode("cp1252"), Path("a"))


@pytest.mark.parametrize("mark", "\u200e\u200f\u202b\u202c\u2067\u2069\u200b\u200d\ufeff\xad\u061c")
def test_invisible_marks_change_nothing(cli, mark):
    text = 'extends = "uno"\n~attributes.colour~ = ["אדום~",\xa0"כחול"]~\ncards.wild.match = "top colour is ~אדום"'
    assert cli.json("rules", write(text.replace("~", mark))) == cli.json("rules", write(text.replace("~", "")))


def test_what_can_be_seen_is_kept():
    assert visible("Arre\u0302t 👩\u200d🚀 אָדֹם\u200f") == "Arrêt 👩\u200d🚀 אָדֹם"


def test_a_file_with_a_mark_in_its_name_is_found():
    write("a = 1", "\u200fעותק.toml")
    assert read_toml(Path("עותק.toml")) == {"a": 1}


SLIPS = [
    ("מתנה = 2", "key needs quotes", '"מתנה" = 2'),
    ("[cards.מתנה]", "key needs quotes", '[cards."מתנה"]'),
    ("deck.צ'יקדו = 2  # it's new", "key needs quotes", "deck.\"צ'יקדו\" = 2  # it's new"),
    ("number = { each = 2, red 5 = 1 }", "key needs quotes", 'number = { each = 2, "red 5" = 1 }'),
    ("hand size = 5", "hand_size", '"hand size" = 5'),
    ("אדום = red", "key needs quotes", '"אדום" = "red"'),
    (r'extends = "C:\Users\me\game.toml"', "backslash", r"extends = 'C:\Users\me\game.toml'"),
    (r'extends = "C:\new\table.toml"', "backslash", r"extends = 'C:\new\table.toml'"),
    (r'deck = "lists\red.csv"', "backslash", r"deck = 'lists\red.csv'"),
    (r'''deck = "C:\Dan's\x.csv"''', "backslash", '''deck = "C:/Dan's/x.csv"'''),
    (r"extends = C:\games\a.toml", "quotes", r"extends = 'C:\games\a.toml'"),
    ("match = same colour  # usual", "quotes", 'match = "same colour"  # usual'),
    ("colour = [red, 2, dark blue]", "quotes", 'colour = ["red", 2, "dark blue"]'),
    ("effects = [{ draw = 2, who = next }]", "quotes", 'effects = [{ draw = 2, who = "next" }]'),
    ("number = 1..9", "ranges", 'number = "1..9"'),
    ("must_lay = True", "small letters", "must_lay = true"),
    ("must_lay = no", "false", "must_lay = false"),
    ("chance = 0,125", "decimal", "chance = 0.125"),
    ("chance = .5", "digit", "chance = 0.5"),
    ("max_turns = 10,000", "no commas", "max_turns = 10000"),
    ("hand_size = 07", "start with 0", "hand_size = 7"),
    ("hand_size: 7", "one =", "hand_size = 7"),
    ("hand_size 7", "one =", "hand_size = 7"),
    ("hand_size = 7;", "semicolon", "hand_size = 7"),
    ("hand_size = 7 // few", "comment", "hand_size = 7 # few"),
    ("players = { min = 2, }", "last comma", "players = { min = 2 }"),
    ("players = { min = 2 max = 4 }", "comma between", "players = { min = 2, max = 4 }"),
    ('colour = ["a" "b" "c"]', "comma between", 'colour = ["a", "b", "c"]'),
    ('colour = "a", "b"', "square brackets", 'colour = ["a", "b"]'),
    ('colour = ["a", "b"', "not closed", 'colour = ["a", "b"]'),
    ('colour = [\n"a"\n"b",\n]', "comma between", '"a",'),
    ("[deck", "not closed", "[deck]"),
    ('label = "Mine', "not closed", 'label = "Mine"'),
    ('label = Mine"', "not opened", 'label = "Mine"'),
    ('label = "סה"כ"', "single quotes", "label = 'סה\"כ'"),
    ("playtest_minutes = 12:30", "one number", "playtest_minutes = 12.5"),
    ("playtest_minutes = 12 min", "one number", "playtest_minutes = 12"),
    ('label = ["Camel", "גמל ע"ש"]', "inside a word", 'label = ["Camel", "גמל ע״ש"]'),
    ("label = “Dan’s”", "curly quotes", 'label = "Dan’s"'),
]


@pytest.mark.parametrize(("line", "cause", "mended"), SLIPS)
def test_a_slip_gets_its_cause_and_the_mended_line(line, cause, mended):
    with pytest.raises(InputError) as refusal:
        read_toml(Path(write(f"format = 1\n{line}\nlast = 1\n")))
    *explanation, shown = str(refusal.value).split("\n")
    assert shown.strip() == mended
    assert cause in explanation[-1]


PAST_MENDING = [
    ("= 5", "neither a key nor"),
    ("[a] ]", "more follows"),
    ("format = 2", "defined again"),
    ("a = { b = 1 }\na.c = 2", "defined again"),
    ("[a = 1]", "heading's bracket"),
    ("a", "no = follows"),
    ("a. = = 5", "a key is missing"),
    ("a = [1, 2}}", "list is not closed"),
    ("a = { b = 1 ]", "curly bracket is not closed"),
    (r'a = "\q" = ', "backslash"),
    ('a = """b\nc', "quote is not closed"),
    ("""a = "b'""", "quote is not closed"),
    ("# \x01", "control character"),
    ("format = 2025-02-30", "no such date"),
    ("a =", "value is missing"),
]


@pytest.mark.parametrize(("line", "fault"), PAST_MENDING)
def test_what_the_parser_met_is_told_in_our_words(cli, line, fault):
    assert fault in cli.refusal("rules", write(f"format = 1\n{line}\n"))


@pytest.mark.parametrize(
    "data",
    [
        *(f"format = 1\n{line}\n".encode() for line, *_ in SLIPS + PAST_MENDING),
        'label = "Arrêt"'.encode("cp850"),
        "עצור\n".encode() + "café".encode("cp1252"),
        bytes(range(256)),
        b"#" * 4001,
    ],
    ids=lambda data: ascii(data[:50]),
)
def test_in_hebrew_no_english_is_left(cli, data):
    Path("a.toml").write_bytes(data)
    message = cli.refusal("rules a.toml --lang he")
    assert english_in(message, typed=data.decode(errors="replace")) == [], message


def test_a_mended_line_in_hebrew(cli):
    assert cli.refusal("rules --lang he", write("must_lay = True")).endswith(
        "צריך לתקן את שורה 1.\n    must_lay = True\n"
        "את true ואת false כותבים באותיות קטנות. כתבו כך:\n    must_lay = true\n"
    )


def test_the_systems_reason_is_translated_or_else_quoted(cli, monkeypatch):
    assert "(אין קובץ או תיקייה בשם הזה)" in cli.refusal("run uno --lang he --bots-file missing.toml")
    monkeypatch.setenv("FAIRDECK_LANG", "he")
    assert str(os_reason(OSError(errno.EDOM, "Out of domain"))) == 'הודעת המערכת: "Out of domain"'


@pytest.mark.parametrize("line", ["hand_size =", "= 5", "a = [1, 2}}", "format = one"])
def test_no_mended_line_is_shown_unless_it_parses(line):
    with pytest.raises(InputError) as refusal:
        read_toml(Path(write(f"format = 1\n{line}\n")))
    assert "Line 2" in str(refusal.value) and "Write:" not in str(refusal.value)


@pytest.mark.parametrize(
    "line", [r'extends = "C:\\new\\table.toml"', r'about = "See\nrules.toml"', r"""deck = 'a\n.csv' # "a\n.csv" """]
)
def test_backslashes_that_are_meant_are_left_alone(line):
    assert read_toml(Path(write(line))) == tomllib.loads(line)


def test_a_direction_mark_changes_nothing_on_the_command_line_or_in_a_files_name(cli):
    write('extends = "uno"\nattributes.colour = ["אדום", "כחול"]', "\u200fבסיס.toml")
    game = write('extends = "\u200fבסיס.toml"')
    words = ["--variant", "stacking~", "--set", "cards.wild.match~=top colour is אדום~", "--bots", "~child"]
    plain, marked = (
        cli.json(f"run {game} --games 50", *(word.replace("~", mark) for word in words)) for mark in ("", "\u200f")
    )
    assert plain["digest"] == marked["digest"]


def test_a_chance_in_quotes_is_not_asked_to_be_whole(cli):
    assert "without quotes: 0.25" in cli.refusal("rules", write('extends = "uno"\nrules.call_miss_chance = "0.25"'))
