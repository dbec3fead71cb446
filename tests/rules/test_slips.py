"""A designer's likely slips get the hint that fits them, in both languages."""

import tomllib
from pathlib import Path

import pytest

from support.games import SHIPPED, write
from support.hebrew import english_in

MINE = """
extends = "uno"
label = ["Market Day", "יום שוק"]
cards.skip.label = ["Siesta", "שינה"]
labels = { colour = "גוון", red = "ארגמן" }
"""
READING = '[variants.other]\nreading = "x"\ncards.wild.may_be_last = false\n'

# A command line, a last line for mine.toml, what is said, and what must not be.
SLIPS = [
    ("run mine.toml --set deck.שינה=1", "", "'שינה' is a label. Write 'deck.skip'", "Did you mean"),
    ("run mine.toml --set siesta=1", "", "Write 'deck.skip'", "Did you mean"),
    ("run mine.toml --set deck.Siesto=1", "", "Did you mean 'deck.skip'", "label"),
    ("run mine.toml --set deck.zzz=1", "", "Choose from", "Did you mean"),
    ("run mine.toml --set cards.שינה.match=always", "", "Write 'skip'", "Did you mean"),
    ("run mine.toml --bots casual:never=Siesta", "", "Write 'skip'", "Did you mean"),
    ("run mine.toml", 'deck."שינה" = 2', "Write 'skip'", "[cards."),
    ("run mine.toml", 'deck."פצצה" = 2', '[cards."פצצה"]', "label"),
    ("run mine.toml", "deck.שינה = 2", "label of a card", "hand_size"),
    ("run mine.toml", 'cards."שינה".match = "always"', "Write 'skip'", "[deck]"),
    ("run mine.toml", 'cards."פצצה".match = "always"', '"פצצה" = 1', "label"),
    ("run mine.toml", 'cards.wild.answers = ["Siesta"]', "Write 'skip'", "Did you mean"),
    ("run mine.toml", 'turn.match = "same גוון"', "Write 'colour'", "Did you mean"),
    ("run mine.toml", 'turn.match = "colour is ארגמן"', "Write 'red'", "Did you mean"),
    ("run mine.toml", 'turn.match = "card is שינה"', "Write 'skip'", "Did you mean"),
    ("run mine.toml", "[rules]\npace.playtest_minutes = 14", "top of the file", "whole number"),
    ("run mine.toml", "[assumptions]\npace.playtest_minutes = 14", "top of the file", "below that"),
    ("run mine.toml", "[deck]\nthresholds.mean_minutes = 14", "top of the file", "no card"),
    ("report טאקי", "", "Write 'taki'", "Did you mean"),
    ("report יום-שוק", "", "Did you mean 'mine.toml'", "label"),
    ("report zzz.toml", "", "Choose from", "Did you mean"),
    ("compare uno --vs טאקי", "", "Write 'taki'", "Did you mean"),
    ("compare uno mine.toml", "", "as in --vs mine.toml", "quotes"),
    ("run uno hand_size=5", "", "as in --set hand_size=5", "quotes"),
    ("run uno --variant one two", "", "as in --variant two", "quotes"),
    ("run uno --column count=How many", "", "quotes", "before it"),
    ("compare my game.toml", "", "quotes", "--vs"),
    ("compare uno --vs hand_size = 5", "", "no spaces", "quotes"),
    ("compare uno --vs hand_size= 5", "", "no spaces", "quotes"),
    ("run uno --set hand_size = 5", "", "no spaces", "quotes"),
    ("run uno \u2013lang he", "", "Type --lang", "quotes"),
    ("\u2014lang he run uno", "", "Type --lang", "no command"),
    ("run uno -games 5", "", "Type --games", "no option"),
    ("compare uno --vs hand_size=6,deck.skip=1", "", "a file that extends", "whole number"),
    ("run uno --set hand_size=6,deck.skip=1", "", "--set again", "whole number"),
    ("sweep uno --vary hand_size=5,6,deck.skip=1,2", "", "--vary again", "whole number"),
    ("run uno --players x", "", "such as 4, not 'x'", "1,000,000"),
    ("compare uno --vs players=x", "", "such as 4, not 'x'", "1,000,000"),
    ("tune uno --vary hand_size=5..6", "", "--target mean_minutes", "{"),
]


@pytest.mark.parametrize(("line", "text", "said", "unsaid"), SLIPS)
def test_the_hint_fits_the_slip(cli, line, text, said, unsaid):
    write(MINE + text, "mine.toml")
    write("not a game", "my game.toml")
    message = cli.refusal(line)
    assert said in message and unsaid not in message, message
    hebrew = cli.refusal(line, "--lang", "he")
    assert english_in(hebrew, typed=f"{line} {text} my game fairdeck compare fairdeck sweep") == [], hebrew


@pytest.mark.parametrize("key", ["pace.playtest_minutes", "thresholds.mean_minutes"])
def test_a_line_that_fell_into_a_reading_is_named(cli, key):
    game = write(f"{MINE}{READING}{key} = 14")
    notice = f"game.toml: {key} counts only in the reading other"
    cli("deck", game)
    assert cli.notices.count(notice) == 1 and "top of the file" in cli.notices
    findings = cli.json("check --games 20 --players 4", game)["findings"]
    assert sum(finding["text"].startswith(notice) for finding in findings) == 1


def test_a_house_rule_may_have_its_own_pace(cli):
    cli("deck", write(f'{MINE}[variants.quick]\nhouse_rule = "x"\npace.seconds_per_turn = 3'))
    assert cli.notices == ""


@pytest.mark.parametrize("language", ["en", "he"])
def test_the_rules_page_gives_the_keys_of_each_variant(cli, language):
    printed = cli(f"rules --lang {language}", write(f"{MINE}{READING}hand_size = 5"))
    assert "cards.wild.may_be_last, hand_size" in " ".join(printed.split())


@pytest.mark.parametrize("game", SHIPPED)
def test_a_new_file_has_comments_in_the_language_asked_for(cli, game):
    cli(f"new mine.toml --from {game}")
    english = Path("mine.toml").read_text(encoding="utf-8")
    cli(f"new mine.toml --from {game} --force --lang he")
    hebrew = Path("mine.toml").read_text(encoding="utf-8")
    assert tomllib.loads(hebrew) == tomllib.loads(english)
    comments = [line.partition("#")[2] for line in hebrew.splitlines() if "#" in line]
    assert comments and not any(map(english_in, comments))
