"""`fairdeck print`: the cards as they come out, and the files beside them."""

import csv
from itertools import pairwise
from pathlib import Path

import pytest
from PIL import Image

import fairdeck
from fairdeck.reports import bidi
from fairdeck.reports.inks import sign_of, symbols_of
from fairdeck.reports.language import speaking
from fairdeck.reports.printing import pictures
from fairdeck.reports.printing.box import box_of
from fairdeck.reports.printing.prototype import prototype_of
from fairdeck.reports.rules.card_text import card_sentence
from fairdeck.reports.views import editor_list
from fairdeck.reports.views.small_cards import small_card
from support.games import MAKAO, RACE, SHIPPED, WHOT, write
from support.sheets import cards_in, cuts_in, letters_in, paper_of, strays
from support.studio import text_of

PDF = "out/cards.pdf"
SMALL = """
label = "Orchard"
players = { min = 2, max = 4, default = 3 }
hand_size = 2
attributes = { colour = ["red", "green"], number = "1..3" }
turn.match = "same colour or same number"
rules.sting = 2
cards.fruit.faces = ["colour", "number"]
cards.wasp = { label = "Wasp", match = "always", effects = [{ penalty = "sting" }] }
cards.nap = { label = "Nap", match = "always", effects = ["skip"] }
deck = { fruit = 2, wasp = 3, nap = 2 }
"""


def printed(cli, game, *more):
    return cli.json("print --out out", game, *more)


def with_card(*lines):
    """One copy of a card that has these keys, first on the sheet."""
    return write("deck.own = 1\n" + "".join(f"cards.own.{line}\n" for line in lines) + RACE)


def deck_rows():
    with Path("out/deck.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def changes(old, new):
    """The rows of the editor's list."""
    page = editor_list.page(prototype_of(fairdeck.load(new), since=fairdeck.load(old)))
    return [tuple(map(bidi.plain, row)) for block in page.brief for row in getattr(block, "rows", ())]


@pytest.mark.parametrize(
    ("game", "language", "paper"), [*((game, "he", "a4") for game in SHIPPED), ("super-donkey", "en", "letter")]
)
def test_a_shipped_game_has_all_its_cards_at_full_size(game, language, paper):
    loaded, size = fairdeck.load(game), {"a4": (210, 297), "letter": (215.9, 279.4)}[paper]
    with speaking(language):
        sheets = prototype_of(loaded, paper=paper).sheets
        pdf = sheets.pdf()
        assert sheets.flaws == []
    cards, total = cards_in(pdf), sum(loaded.rules().copies)
    assert [card.sheet for card in cards] == [number // 9 for number in range(total)]
    label = loaded.file.label[-1 if language == "he" else 0]
    assert all(set(label) <= set(card.text) for card in cards)
    across, up = cuts_in(pdf)
    assert [right - left for left, right in pairwise(across)] == pytest.approx([63] * 3, abs=0.02)
    assert [top - bottom for bottom, top in pairwise(up)] == pytest.approx([88] * 3, abs=0.02)
    assert cards[0].box == pytest.approx((across[0], up[2], across[1], up[3]), abs=0.1)
    assert paper_of(pdf) == pytest.approx(size, abs=0.01) and strays(pdf) == []


def test_the_command_writes_each_file(cli):
    told = cli("print", write(SMALL))
    folder = Path("fairdeck-out/game-print")
    assert "17 cards, on 2 sheets of A4" in told and "18 to a sheet: 1 sheet, with room for 1 card" in told
    assert all(name in told and (folder / name).exists() for name in ("rulebook.html", "deck.csv", "playtests.csv"))
    cards = [card.text for card in cards_in(folder / "cards.pdf")]
    assert all("Orchard" in card for card in cards)
    assert [(card.count("●"), card.count("▲")) for card in cards if "red 2" in card] == [(5, 0)] * 2
    assert sum("Wasp" in card and card.count("+2") == 5 and "penalty of 2 cards" in card for card in cards) == 3


def test_the_json_says_how_the_deck_fits_a_print_shops_sheets(cli):
    found = printed(cli, write(SMALL), "--paper", "Letter", "--set", "deck.nap=40")
    assert (found["cards"], found["sheets"], found["paper"]) == (55, 7, "letter")
    assert [tuple(fit.values()) for fit in found["fits"]] == [(18, 4, 17), (54, 2, 53), (55, 1, 0)]
    assert found["edition"] == "Orchard · deck.nap=40" and "deck.nap=40" in cards_in(PDF)[0].text


def test_the_card_list_reads_back_and_keeps_a_signed_name(cli):
    printed(cli, "taki", "--lang", "he", "--set", "deck.king=5")
    assert {row["label"] for row in deck_rows() if row["card"] == "plus_two"} == {"+2"}
    assert cli.json("deck taki --deck out/deck.csv")["faces"] == cli.json("deck taki --set deck.king=5")["faces"]


def test_the_box_serves_every_player_count_unless_one_is_given(cli):
    game = write(SMALL + "with_players.2.deck.nap = 0\nwith_players.4.deck.wasp = 5\nwith_players.4.rules.sting = 3")
    told = cli("print --out out", game)
    assert "19 cards" in told and "With 2 players, leave out: Wasp (2 copies), Nap (2 copies)." in told
    assert sum("With 4 players" in card.text and "3 cards" in card.text for card in cards_in(PDF)) == 5
    assert printed(cli, game, "--players", 2)["cards"] == 15


def test_since_prints_only_what_is_new_or_reworded(cli):
    old = write(SMALL, "old.toml")
    new = write(
        'extends = "old.toml"\nhand_size = 3\nrules.sting = 4\ndeck = { nap = 3, fruit = { each = 2, red = 1 } }'
    )
    found = printed(cli, new, "--since", old)
    copies = {key: [one["card"] for one in own for _ in range(one["copies"])] for key, own in found["since"].items()}
    assert copies == {"add": ["nap"], "replace": ["wasp"] * 3, "remove": ["fruit"] * 3}
    assert (found["cards"], found["sheets"], found["total"]) == (4, 1, 15)
    assert [("+4" in card.text, "Nap" in card.text) for card in cards_in(PDF)] == [(True, False)] * 3 + [(False, True)]
    assert sum(int(row["qty"]) for row in deck_rows()) == 15
    listed = text_of(Path("out/changes.html").read_text(encoding="utf-8"))
    assert all(row in listed for row in ("Nap 2 3", "The whole deck 17 15", "rules.sting 2 4"))


def test_the_editor_gets_each_rule_beside_its_old_wording():
    new = write('extends = "old.toml"\nplayers.max = 5\nend.when = "last left"\nwith_players.2.hand_size = 4')
    rows = {row[0]: row[1:] for row in changes(write(SMALL, "old.toml"), new)}
    assert rows["Players"] == ("2 to 4 players", "2 to 5 players") and "Set-up" not in rows
    assert ["play on" in rule for rule in rows["The end"]] == [False, True]
    assert ["deal 4" in rule for rule in rows["Set-up, with 2 players"]] == [False, True]


def test_a_change_that_no_card_shows_needs_no_paper(cli):
    printed(cli, write(SMALL, "old.toml"))
    renamed = write(SMALL.replace("nap", "doze").replace("hand_size = 2", "hand_size = 3"))
    assert "No card needs printing" in cli("print --out out --since old.toml", renamed)
    assert not Path(PDF).exists()


def test_a_filled_log_and_an_edited_list_outlast_a_reprint(cli):
    printed(cli, write(RACE))
    edited = {}
    for path, line in ((Path("out/playtests.csv"), b",3,14\n"), (Path("out/deck.csv"), b"mine,1\n")):
        edited[path] = path.read_bytes() + line
        path.write_bytes(edited[path])
    for _ in range(2):
        assert "is left as it is" in cli("print game.toml --out out")
    assert {path: path.read_bytes() for path in edited} == edited
    assert sorted(path.name for path in Path("out").glob("*.csv")) == ["deck-2.csv", "deck.csv", "playtests.csv"]
    Path(PDF).write_bytes(b"mine")
    assert "cards.pdf" in cli.refusal("print game.toml --out out") and Path(PDF).read_bytes() == b"mine"


def test_a_card_has_its_own_text_and_picture(cli):
    write(RACE.replace("{}", '{ picture = "art/sun.png", text = ["Shine.", "זרחו."] }'), "games/base.toml")
    Path("games/art").mkdir()
    Image.new("RGBA", (40, 30), "orange").save("games/art/sun.png")
    printed(cli, write('extends = "games/base.toml"'))
    assert {("Shine." in card.text, card.pictures) for card in cards_in(PDF)} == {(True, 1)}
    assert [(row["text"], row["picture"]) for row in deck_rows()] == [("Shine.", "../games/art/sun.png")]

    Image.new("RGB", (40, 30), "blue").save("moon.jpg")
    assert printed(cli, "game.toml", "--set", "cards.pebble.picture=moon.jpg", "--since", "game.toml")["cards"] == 20


def test_hebrew_runs_from_the_right_and_a_signed_number_from_the_left(cli):
    printed(cli, with_card('text = "קחו +7 מיד"'))
    line = sorted((box[0], letter) for letter, box in letters_in(PDF) if letter in "קחו+7מיד")
    assert "".join(letter for _, letter in line) == "דימ+7וחק"


def test_long_text_is_made_to_fit_and_too_much_is_told(cli):
    label = f'label = "{"Wm" * 20}"'
    assert printed(cli, with_card(label, f'text = "{"Draw a card. " * 25}Finis"'))["warnings"] == []
    assert "Finis" in cards_in(PDF)[0].text and strays(PDF) == []
    (warning,) = printed(cli, with_card(label, f'text = "{"Draw a card. " * 99}Finis"'))["warnings"]
    assert "cards.own.text" in warning and "cut short" in cli.notices
    assert "…" in cards_in(PDF)[0].text and strays(PDF) == []


def test_a_character_that_no_font_has_is_told(cli):
    (warning,) = printed(cli, with_card('label = "Odd \\U000E0FFF\\U0010FFF0"'))["warnings"]
    assert "U+10FFF0" in warning and "Install a font" in warning


def test_a_users_words_stay_words(cli):
    words = "=#panic() $x$ <img src=x> *b*"
    old = write(RACE, "old.toml")
    write(f'label = "{words}"\n' + Path(with_card(f'label = "{words}"', f'text = "{words}"')).read_text())
    printed(cli, "game.toml", "--since", old)
    assert words in cards_in(PDF)[0].text
    assert [deck_rows()[0][column] for column in ("label", "text", "edition")] == [f"'{words}"] * 3
    for name in ("index", "changes", "rulebook"):
        page = Path(f"out/{name}.html").read_text(encoding="utf-8")
        assert "<img src=x" not in page and words in text_of(page)


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("none.png", "Check the path"),
        ("folder", "Save the picture as PNG"),
        ("words.png", "Save the picture as PNG"),
        ("half.png", "is damaged"),
        ("vast.png", "Save a smaller copy"),
    ],
)
def test_a_bad_picture_is_refused_with_its_file_and_key(cli, monkeypatch, name, told):
    monkeypatch.setattr(pictures, "MOST_MEGAPIXELS", 1)
    write("<svg/>", "words.png")
    Path("folder").mkdir()
    Image.new("1", (1001, 1000)).save("vast.png")
    Image.effect_noise((64, 64), 50).save("half.png")
    Path("half.png").write_bytes(Path("half.png").read_bytes()[:900])
    refusal = cli.refusal("print --out out", with_card(f'picture = "{name}"'))
    assert all(part in refusal for part in ("game.toml", "cards.own.picture", name, told))
    assert not Path("out").exists()


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ("--paper leter", "Did you mean 'letter'"),
        ("--since unno", "Did you mean 'uno'"),
        ("--players 9", "1 to 4"),
        ("--set deck.pebble=0", "no cards"),
    ],
)
def test_a_bad_option_is_refused(cli, options, told):
    assert told in cli.refusal(f"print {write(RACE)} {options}")
    assert not Path("fairdeck-out").exists()


@pytest.mark.parametrize(
    ("more", "sign"),
    [("", "+2"), (', until = "same colour"', "+?"), (', of = "turns"', "⊘")],
    ids=["cards", "until", "turns"],
)
def test_a_sign_gives_a_number_only_where_that_many_cards_are_drawn(more, sign):
    game = fairdeck.load(write(SMALL.replace('penalty = "sting"', f'penalty = "sting"{more}')))
    assert sign_of(game.rules(), "wasp") == sign


@pytest.mark.parametrize(("language", "name"), [("en", "Llama"), ("he", "לאמה")])
def test_a_card_that_is_named_after_its_value_says_so_once(language, name):
    with speaking(language):
        llama = box_of(fairdeck.load("lama"), None).stacks[-1]
    assert (llama.face.label, bidi.plain(llama.front.title)) == ("Llama", name)
    assert (llama.front.subtitle, llama.front.edge) == ("", "")


@pytest.mark.parametrize("once", [True, False])
def test_a_card_says_so_if_its_copies_count_once(once):
    rules = fairdeck.load("lama", settings={"score.each_face_once": once}).rules()
    assert ("count only once" in card_sentence(rules, "llama")) == once


def test_a_value_that_is_called_after_a_shape_has_that_shape():
    shapes = symbols_of(fairdeck.load(WHOT).file, "shape")
    assert shapes == {"circle": "●", "triangle": "▲", "cross": "✚", "square": "■", "star": "★"}


def test_no_colour_or_other_value_borrows_a_shape_that_is_called_by_name():
    file = fairdeck.load(write(SMALL.replace('"1..3"', '["moon", "עיגול", "Squares"]'))).file
    colours, shapes = symbols_of(file, "colour"), symbols_of(file, "number")
    assert (shapes["עיגול"], shapes["Squares"], colours["green"]) == ("●", "■", "▲")
    assert not {"●", "■"} & {colours["red"], shapes["moon"]}


def test_a_card_that_names_a_value_but_has_to_fit_does_not_look_wild():
    makao = fairdeck.load(MAKAO).rules()
    assert (sign_of(makao, "ace"), sign_of(fairdeck.load(WHOT).rules(), "whot")) == ("", "✱")
    assert card_sentence(makao, "ace").startswith("Goes on a card of the same suit or rank")


def test_a_cards_sign_is_its_cost_before_anything_else():
    assert sign_of(fairdeck.load("uno-no-mercy").rules(), "reverse_draw_four") == "+4"


def test_a_small_card_shows_the_number_that_its_name_does_not_say():
    rules = fairdeck.load(WHOT).rules()
    assert "14" in small_card(rules, rules.faces_of("market")[0][0]).caption
