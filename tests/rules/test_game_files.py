"""Layers of rules, files as people save them, and the commands that read and write game files."""

import json
import tomllib
from pathlib import Path

import jsonschema
import pytest

import fairdeck
from fairdeck.sim.rules.sources import shipped
from support.games import RACE, ROOT, SHIPPED, write

SCHEMA = json.loads((ROOT / "configs" / "game.schema.json").read_text())


def rules_of(game, players=None, **changes):
    return fairdeck.load(game, **changes).rules(players)


def test_a_setting_wins_over_a_variant():
    rules = rules_of("chickado", variants=["fifty_cards"], settings={"deck.plus": 9})
    assert (rules.totals["number"], rules.totals["plus"]) == (42, 9)


def test_nested_and_dotted_settings_mean_the_same():
    assert rules_of("uno", settings={"deck": {"wild": 1}}) == rules_of("uno", settings={"deck.wild": 1})


def test_what_a_user_sets_holds_at_every_player_count():
    assert rules_of("crazy-eights", 2, settings={"hand_size": 4}).file.hand_size == 4
    assert rules_of(write('extends = "crazy-eights"\nhand_size = 4'), 2).file.hand_size == 4


def test_a_file_holds_only_its_differences_and_finds_its_base_from_its_own_folder():
    write('extends = "chickado"\ndeck.fox = 4', "games/base.toml")
    game = write('extends = "base.toml"\nhand_size = 5\nvariants.fifty_cards = false', "games/mine.toml")
    assert rules_of(game) == rules_of("chickado", settings={"deck.fox": 4, "hand_size": 5})
    assert "fifty_cards" not in fairdeck.load(game).file.variants


@pytest.mark.parametrize("name", ["super-donkey", "uno", "taki"])
def test_colours_and_numbers_change_without_touching_the_rules(name):
    game = write(f'extends = "{name}"\nattributes = {{ colour = ["a", "b", "c", "d", "e"], number = "0..12" }}')
    assert len(rules_of(game).faces_of("number")) == 65
    assert fairdeck.simulate(game, games=300).summary()["finished_games"] > 280


def test_others_leaves_out_only_the_faces_that_another_card_has(cli):
    king = 'cards.battle.faces = { suit = ["hearts", "spades"], rank = "king" }\ndeck.battle = 1'
    game = write(f'extends = "crazy-eights"\n{king}')
    assert rules_of(game).totals == {"plain": 46, "eight": 4, "battle": 2}
    assert "none of hearts king, spades king" in " ".join(cli("deck", game).split())


def test_some_faces_can_have_their_own_counts():
    rules = rules_of("uno", settings={"deck.number": {"red 1..3": 5, "each": 1, "0": 0}})
    assert rules.totals["number"] == 3 * 5 + 33


def test_labels_and_notes_are_not_rules():
    assert rules_of(write('extends = "uno"\ncards.skip.label = "Halt"\nassumptions.a = "b"')) == rules_of("uno")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1255"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_a_game_file_as_editors_save_it(encoding, newline):
    text = shipped()["chickado"].read_text(encoding="utf-8")
    Path("game.toml").write_bytes(text.replace("\n", newline).encode(encoding))
    assert fairdeck.load("game.toml").file == fairdeck.load("chickado").file


def test_the_shipped_schema_is_the_generated_one(cli):
    assert json.loads(cli("schema")) == SCHEMA
    assert "unfinished" in SCHEMA["properties"]["max_turns"]["description"]


@pytest.mark.parametrize("name", SHIPPED)
def test_the_schema_accepts_a_shipped_game_and_refuses_a_misspelt_key(name):
    document = tomllib.loads(shipped()[name].read_text(encoding="utf-8"))
    jsonschema.validate(document, SCHEMA)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(document | {"turn": {"drow": 1}}, SCHEMA)


def test_games_lists_readings_and_house_rules(cli):
    kinds = {game["name"]: [one["kind"] for one in game["variants"]] for game in cli.json("games")["games"]}
    assert kinds == {
        "chickado": ["reading"] * 5,
        "crazy-eights": ["house rule"],
        "super-donkey": ["reading"] * 9,
        "taki": [],
        "uno": ["house rule"] * 7,
        "lama": [],
        "uno-no-mercy": [],
        "president": ["house rule"] * 4,
        "shithead": ["house rule"],
    }
    assert "hot_cat_stays" in cli("games")


@pytest.mark.parametrize("option", ["", "--extend"])
@pytest.mark.parametrize("name", SHIPPED)
def test_a_new_file_plays_as_its_source(cli, name, option):
    cli(f"new my-game.toml --from {name} {option}")
    few = max(fairdeck.load(name).file.players.min, 2)
    assert (rules_of("my-game.toml", few), fairdeck.load("my-game.toml").label) == (rules_of(name, few), "My Game")


@pytest.mark.parametrize("line", ["new mine.csv --from uno", "deck uno mine.csv"])
def test_a_users_file_is_replaced_only_when_asked(cli, line):
    write("precious", "mine.csv")
    assert "--force" in cli.refusal(line)
    assert Path("mine.csv").read_text() == "precious"
    cli(line, "--force")
    assert "wild" in Path("mine.csv").read_text()


def test_rules_tells_what_will_really_be_played(cli):
    plain = cli("rules super-donkey")
    changed = cli("rules super-donkey --set rules.donkey_draw=9 --set deck.flip=0 --variant first_out_ends")
    for before, after in [("penalty of 3 cards", "penalty of 9 cards"), ("until only one is left.", "the game ends")]:
        assert before in plain and after in changed and after not in plain
    assert "The order flips" in plain and "The order flips" not in changed
    assert "ליידי דונקי" in plain and "rules.lady_draw" in plain and "gives no card counts" in plain


@pytest.mark.parametrize("name", SHIPPED)
def test_every_variant_shows_in_the_rules_or_the_deck(cli, name):
    def told(*option):
        return str([cli.json(f"rules {name}", *option)["rules"], cli.json(f"deck {name}", *option)])

    variants = fairdeck.load(name).file.variants
    assert len({told(), *(told("--variant", variant) for variant in variants)}) == len(variants) + 1


@pytest.mark.parametrize("name", ["chickado", "crazy-eights", "uno", "taki"])
def test_check_passes_a_sound_game(cli, name):
    assert [finding["severity"] for finding in cli.json(f"check {name} --games 500")["findings"]] == ["fine"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ('cards.skip.match = "never"', "Skip can never be laid"),
        ('cards.skip.match = "same number"', "Skip can never be laid"),
        ("rules.spare = 3", "rules.spare does nothing"),
        ("deck.draw_two = 0", "rules.draw_two does nothing"),
        ("rules.call_miss_chance = 0", "rules.call_penalty does nothing"),
        ('attributes.shape = ["round"]', "attributes.shape does nothing"),
        ('cards.skip.answers = ["draw_two"]', "cards.skip.answers does nothing"),
        ('cards.skip.effects = ["flip_order"]', "no rule looks at it"),
        ('cards.skip.then.lay = "never"', "cards.skip.then does nothing"),
        ('triggers.t = { when = "never", effects = ["skip"] }', "triggers.t does nothing"),
        ("turn.must_answer = true", "turn.must_answer does nothing"),
        ('turn.after_penalty = "usual turn"', "turn.after_penalty does nothing"),
        ("with_players.1.hand_size = 3", "with_players.1 does nothing"),
        ('variants.same = { house_rule = "x", hand_size = 7 }', "same changes no rule"),
        ('cards.twin.faces = { colour = "red", number = 5 }\ndeck.twin = 1', "red 5 both as number and as twin"),
        ("max_turns = 10", "Games seldom end"),
    ],
)
def test_check_names_what_is_wrong(change, words):
    findings = fairdeck.check(write(f'extends = "uno"\n{change}'), players=4, games=200)
    assert any(words in text for text in findings.text), list(findings.text)


def test_check_fails_for_a_player_count_that_cannot_be_dealt(cli):
    assert "cannot be played with 4 players" in cli("check", write(RACE), "--set", "hand_size=5", code=2)


def test_an_edition_adds_to_its_bases_section_for_a_player_count():
    def reverse(text):
        rules = fairdeck.load(write(f'extends = "uno"\n{text}')).rules(2)
        return rules.file.hand_size, [effect.do for effect in rules.file.cards["reverse"].effects]

    assert reverse("with_players.2.hand_size = 5") == (5, ["skip"])
    assert reverse('with_players.2.cards.reverse.effects = ["release"]') == (7, ["release"])
    assert reverse("with_players.2 = false") == (7, ["reverse"])


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("[deck]\nwild = 1\n[turn]\nplaytest_minutes = 12", "the one under [pace]"),
        ("cards.wlid.match = 'always'", "did you mean 'wild'"),
    ],
)
def test_a_key_in_the_wrong_place_or_a_misspelt_card(cli, text, advice):
    assert advice in cli.refusal("rules", write(f'extends = "uno"\n{text}'))
