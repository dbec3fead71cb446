"""A proposal is written as a short game file that plays it exactly, and as a card list."""

import shutil
import tomllib
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

import fairdeck
from fairdeck.analysis.playing.pace import Clock
from fairdeck.analysis.tuning.changes import Change, Outcome
from fairdeck.analysis.tuning.moves import Move
from fairdeck.reports.files import publish
from fairdeck.reports.files.folder import Folder
from fairdeck.reports.language import speaking
from fairdeck.sim.loaded.assumptions import assumptions
from fairdeck.sim.rules.layers import nest
from support.games import RACE, SHIPPED, write
from support.hebrew import english_in


def change(*moves, **more):
    variants = [move.key.removeprefix("variants.") for move in moves if move.key.startswith("variants.")]
    settings = {
        f"with_players.{move.players}.{move.key}" if move.players else move.key: move.after
        for move in moves
        if not move.key.startswith("variants.")
    }
    return replace(Change("", settings, variants, list(moves), [], 0, 0, [], [], [], 0), **more)


def dealing(cards):
    return change(Move("hand_size", 3, cards))


def held(game):
    return {one.name: bool(one.changed) for one in assumptions(game)}


@pytest.fixture
def written(monkeypatch):
    """Writes these changes to a game, checks that each file plays its own, and gives the files' paths."""

    def written(game, *changes, out="out", prefix=""):
        monkeypatch.setattr(publish, "view_of", lambda study: SimpleNamespace(proposals=lambda result: changes))
        with Folder(Path(out), [], game.paths) as folder:
            files = publish._proposed(SimpleNamespace(study="fix", edition=lambda: game), folder, prefix)
            folder.publish(files)
        paths = [Path(out, name) for name in files]
        for one, path in zip(changes, paths[::2], strict=True):
            edition, loaded = game.changed(one.variants, one.settings), fairdeck.load(path)
            for count in edition.file.players.counts:
                assert loaded.rules(count, playable=False) == edition.rules(count, playable=False)
        return paths

    return written


def text_of(path):
    return path.read_text(encoding="utf-8")


def test_the_file_holds_the_changes_alone_each_under_its_comment(written):
    moves = Move("variants.first_out_ends", False, True), Move("rules.donkey_draw", 3, 2), Move("deck.stop", 3, 2)
    path, deck = written(fairdeck.load("super-donkey"), change(*moves))
    assert tomllib.loads(text_of(path)) == {
        "format": 1,
        "extends": "super-donkey",
        "end": {"when": "first out"},
        "rules": {"donkey_draw": 2},
        "deck": {"stop": 2},
        "assumptions": {"total": False},
        "variants": {"first_out_ends": False},
    }
    assert "# Donkey's penalty: 2 cards instead of 3\nrules.donkey_draw = 2\n" in text_of(path)
    assert '# The game ends when the first player goes out\nend.when = "first out"\n' in text_of(path)
    assert "NOT" not in text_of(path)
    assert fairdeck.load("super-donkey", deck=deck).rules().copies == fairdeck.load(path).rules().copies


@pytest.mark.parametrize("name", SHIPPED)
def test_every_variant_can_be_worked_in_and_those_that_stay_still_play(name, written):
    game = fairdeck.load(name)
    for variant in game.file.variants:
        path, _ = written(game, change(Move(f"variants.{variant}", False, True)))
        loaded = fairdeck.load(path)
        assert len(loaded.files) == 2 and variant not in loaded.file.variants
        assert all(loaded.changed([other]).rules() != loaded.rules() for other in loaded.file.variants)


def test_the_users_own_options_are_worked_in(written):
    deck = written(fairdeck.load("uno", settings={"deck.wild": 6}), dealing(5), out="lists")[1]
    settings = {"turn.call": False, "thresholds.mean_minutes": 50, "cards.reverse.effects": ["reverse"]}
    game = fairdeck.load("uno", variants=["stacking"], settings=settings, deck=deck)
    path, _ = written(game, change(Move("deck.skip", 2, 1)))
    document, loaded = tomllib.loads(text_of(path)), fairdeck.load(path)
    assert document["extends"] == "uno" and document["deck"] == {"wild": 6, "skip": 1}
    assert loaded.file.thresholds == game.file.thresholds
    assert "stacking" in held(loaded) and "missed_call" not in held(loaded)


def test_a_reading_that_the_user_chose_is_stated_unless_the_proposal_undoes_it(written):
    game = fairdeck.load("super-donkey", variants=["first_out_ends"])
    kept, _, undone, _ = written(game, dealing(7), change(Move("end.when", "first out", "last left")))
    assert "first_out_ends" in fairdeck.load(kept).file.assumptions
    assert "first_out_ends" not in held(fairdeck.load(undone))
    assert "already has it so" in text_of(undone)


def test_a_reading_goes_with_the_rule_that_it_is_about(written):
    path, _ = written(fairdeck.load("chickado"), change(Move("attributes.number", "1..7", "1..6")))
    assert held(fairdeck.load("chickado")).keys() - held(fairdeck.load(path)).keys() == {"numbers_to_21", "fifty_cards"}


def test_a_variant_that_can_no_longer_be_played_goes(written):
    write('extends = "uno"\n[variants.nine]\nhouse_rule = "x"\ncards.wild.match = "top number is 9"', "mine.toml")
    path, _ = written(fairdeck.load("mine.toml"), change(Move("attributes.number", "0..9", "0..8")))
    assert "nine" not in fairdeck.load(path).file.variants


def test_a_playtest_stays_one_of_the_old_rules(written):
    write(RACE + "pace.playtest_minutes = 5\nwith_players.3.pace.playtest_minutes = 9\n", "race.toml")
    Path("race.toml").write_text(text_of(Path("race.toml")) + "with_players.4.pace.seconds_per_turn = 2\n")
    game = fairdeck.load("race.toml")
    pinned = {("pace", "playtest_turns"): 5, ("with_players", "3", "pace", "playtest_turns"): 7}
    path, _ = written(replace(game, pinned=nest(pinned)), dealing(2))
    loaded = fairdeck.load(path)
    paces = [Clock(None).timing(loaded, n).usual.seconds for n in (2, 3, 4)]
    assert len(loaded.files) == 2 and paces == [60, 60 * 9 / 7, 2]


def test_the_folders_can_be_moved_together(written):
    game = fairdeck.load(write(RACE, "work/my games/race.toml"))
    path, _ = written(game, dealing(2), out="work/out", prefix="study/")
    assert 'extends = "../../my games/race.toml"' in text_of(path)
    shutil.move("work", "moved")
    assert fairdeck.load("moved/out/study/game.toml").label == "race"


def test_pairs_are_numbered_and_never_replace_a_file_that_was_read_or_edited(written):
    first = written(fairdeck.load(write(RACE, "race.toml")), dealing(2), dealing(4), dealing(5))
    assert [path.name for path in first] == [
        "game.toml",
        "deck.csv",
        "game-2.toml",
        "deck-2.csv",
        "game-3.toml",
        "deck-3.csv",
    ]
    before = text_of(first[0])
    first[3].write_text("mine")
    second = written(fairdeck.load(first[0]), dealing(1))
    assert [path.name for path in second] == ["game-3.toml", "deck-3.csv"]
    third = written(fairdeck.load(second[0]), dealing(4))
    assert len(fairdeck.load(third[0]).files) == 4
    assert text_of(first[0]) == before and text_of(first[3]) == "mine"


def test_a_sound_game_gets_no_files(written):
    assert written(fairdeck.load("uno")) == []


def test_a_game_that_cannot_be_extended_is_written_whole(written):
    write(RACE, "0.toml")
    for number in range(1, 10):
        write(f'extends = "{number - 1}.toml"', f"{number}.toml")
    partial = fairdeck.load(write(RACE.replace("hand_size = 3", ""), "part.toml"), settings={"hand_size": 3})
    for game in (fairdeck.load("9.toml"), partial):
        path, _ = written(game, dealing(2))
        assert len(fairdeck.load(path).files) == 1 and "# Deal 2 cards instead of 3" in text_of(path)


def test_the_head_warns_of_a_proposal_that_is_unconfirmed_or_clears_only_some(written):
    stays = Outcome("stays", "long", "long", "mean_minutes", "", "casual", 4, None, None)
    changes = replace(dealing(5), confirmed=False), replace(dealing(6), faults=[stays])
    heads = [text_of(path).partition("format")[0] for path in written(fairdeck.load("uno"), *changes)[::2]]
    assert [("NOT CONFIRMED" in head, "NOT A FULL FIX" in head) for head in heads] == [(True, False), (False, True)]


def test_comments_are_in_the_language_and_names_in_them_stay_text(written):
    label = "אבן\nhand_size = 1\r\x1b" + "א" * 3000
    game = fairdeck.load(write(RACE, "race.toml"), settings={"cards.pebble.label": label, "label": "מרוץ"})
    with speaking("he"):
        path, _ = written(game, change(Move("deck.pebble", 20, 18), confirmed=False))
    comments = [line for line in text_of(path).split("\n") if line.startswith("#")]
    assert len(fairdeck.load(path).files) == 2 and not set("\x1b\u2066\u2069") & set(text_of(path))
    assert english_in(" ".join(comments), "fairdeck fix") == []


def test_a_change_for_one_player_count_joins_that_counts_section(written):
    moves = Move("hand_size", 7, 9, 2), Move("deck.wild", 4, 6, 6), Move("deck.skip", 2, 1, 4)
    path, deck = written(fairdeck.load("uno", settings={"hand_size": 6}), change(*moves))
    assert "only: deal 9 cards instead of 7\nwith_players.2.hand_size = 9\n" in text_of(path)
    assert "The deck depends on the number of players" in text_of(path)
    assert sum(fairdeck.load("uno", deck=deck).rules().copies) == 110


def test_a_player_count_that_is_spared_keeps_its_own_value(written):
    game = fairdeck.load(write(RACE + "with_players.4.hand_size = 2", "race.toml"))
    path, _ = written(game, replace(dealing(4), settings={"hand_size": 4, "with_players.4.hand_size": 2}))
    assert "keep a value of their own\nwith_players.4.hand_size = 2\n" in text_of(path)


def test_a_lock_on_a_variant_goes_with_the_variant(written):
    write('extends = "chickado"\nkeep = ["variants.fifty_cards", "variants.runs*", "hand_size"]', "mine.toml")
    path, _ = written(fairdeck.load("mine.toml"), change(Move("deck.plus", 5, 4)))
    assert fairdeck.load(path).file.keep == ["variants.runs*", "hand_size"]
