"""Attacks, and how much of its original's character an edition keeps."""

import pytest

import fairdeck
from fairdeck.analysis.criteria.bite import bite_kept, kept, origin
from fairdeck.analysis.metrics.definitions import ATTACKS, CHARACTER, criterion
from fairdeck.analysis.metrics.estimates import RISK
from fairdeck.analysis.metrics.sample import Sample
from fairdeck.sim.play.jobs import Job, play_chunk
from fairdeck.sim.play.runner import Runner
from fairdeck.sim.play.store import Store
from fairdeck.sim.play.tally import Feel
from support.games import RACE, setup_of, write

LOST = criterion("lost bite")
FIRST_OUT = {"end.when": "first out"}
NO_DRAWS = {"rules.draw_two": 0, "rules.draw_four": 0}


def penalties(donkey, super_donkey, lady):
    return {"rules.donkey_draw": donkey, "rules.super_donkey_draw": super_donkey, "rules.lady_draw": lady}


def eights(cards):
    return {"cards.eight.effects": [{"draw": cards, "who": "next"}]}


def played(game, players, settings=None, games=500, seed=1):
    setup = setup_of(game, players, "casual", seed, settings=settings)
    return Sample(setup, play_chunk(Job(setup, range(games), detailed=True)).tally, 6)


@pytest.mark.parametrize(
    ("pebble", "players", "rate", "cards"),
    [
        ('effects = ["skip"]', 4, 4 / 5, 0),  # the last card skips nobody
        ('effects = ["extra_turn"]', 2, 2 / 3, 0),
        ('effects = ["extra_turn"]', 3, 0, 0),
        ('effects = [{ draw = 2, who = "others" }, "extra_turn"]', 4, 2 / 3, 400),  # three victims, and one attack
        ('effects = [{ penalty = 3 }, "skip"]', 3, 2 / 3, 200),
        ('then = { who = "next", lay = "never", otherwise = "draw" }', 2, 2 / 5, 40),
        ('answers = ["pebble"], effects = [{ penalty = 2, adds = true }]', 3, 0, 0),  # nobody ever pays
        ('effects = ["swap_hands"]', 2, 0, 0),  # it only hurts its own player
    ],
)
def test_attacks_worked_out_by_hand(pebble, players, rate, cards):
    text = RACE.replace("pebble = {}", f"pebble = {{ {pebble} }}").replace("20", "60")
    sample = played(write(f"turn.must_answer = true\n{text}"), players, games=20)
    assert [sample.estimate(name).value for name in ATTACKS] == pytest.approx([rate, cards])


def test_alone_there_is_nobody_to_attack():
    alone = played("super-donkey", 1, games=20)
    assert [alone.estimate(name) for name in CHARACTER[:3]] == [None] * 3
    assert kept(alone, alone, RISK) == {} and bite_kept(alone, alone, RISK) is None


def test_stored_games_with_fewer_counts_are_played_again(tmp_path):
    job, store = Job(setup_of("uno", 2), range(20), detailed=True), Store(tmp_path)
    saved = play_chunk(job).tally.to_json()
    saved["counts"]["feel"] = [row[: Feel.ATTACKS] for row in saved["counts"]["feel"]]
    store.save(f"{job.setup.key[:32]}-0-20-detailed", saved)
    with Runner(store=store) as runner:
        assert runner.play([job])[0].total(Feel.ATTACKS) > 0


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(
    ("game", "original", "edition", "verdict"),
    [
        ("super-donkey", {}, penalties(0, 0, 0), "over"),
        ("uno", {}, NO_DRAWS, "over"),
        ("uno", {}, {"deck.skip": 0, "deck.draw_two": 0, "deck.wild_draw_four": 1}, "over"),
        ("super-donkey", {}, penalties(2, 4, 1) | FIRST_OUT | {"deck.stop": 2, "deck.lady_donkey": 2}, "within"),
        ("super-donkey", {}, FIRST_OUT | {"hand_size": 5}, "within"),
        ("uno", {}, {"hand_size": 4}, "within"),
        ("uno", {"rules.draw_two": 12}, {}, "within"),
        ("taki", {"rules.plus_two_draw": 10}, {}, "within"),
        ("crazy-eights", eights(10), eights(2), "within"),
    ],
)
def test_only_a_toothless_edition_has_lost_its_bite(game, players, original, edition, verdict):
    found = bite_kept(played(game, players, edition), played(game, players, original), RISK)
    assert LOST.judge(found, LOST.default) == verdict and LOST.judge(found, 0) == "within"


def test_fewer_and_milder_attacks_together_lose_it():
    mild = penalties(1, 2, 1) | {"deck.donkey": 2, "deck.super_donkey": 1, "deck.stop": 2, "deck.flip": 10}
    assert bite_kept(played("super-donkey", 4, mild), played("super-donkey", 4, {}), RISK).high < LOST.default


def test_a_game_with_few_attacks_has_no_bite_to_lose():
    usual, long = ({n: played("chickado", n, {"rules.refills": own}) for n in (2, 4)} for own in ([5, 3], [20, 15]))
    assert bite_kept(usual[4], long[4], RISK) is None and not set(ATTACKS) & set(kept(usual[4], long[4], RISK))
    assert bite_kept(usual[2], long[2], RISK).low > LOST.default  # with two, an extra turn is a skip


def test_the_same_game_keeps_all_and_more_is_better():
    uno = played("uno", 4)
    assert {name: one.value for name, one in kept(uno, uno, RISK).items()} == dict.fromkeys(CHARACTER, 1)
    assert all(one.low <= 1 <= one.high for one in kept(played("uno", 4, seed=2), uno, RISK).values())
    assert kept(played("uno", 4, {"turn.must_lay": True}), uno, RISK)["no_choice_rate"].high < 0.7


def test_games_that_were_cut_short_say_nothing():
    uno, stopped = played("uno", 4), played("uno", 4, NO_DRAWS | {"max_turns": 20})
    assert bite_kept(stopped, uno, RISK) is None and bite_kept(uno, stopped, RISK) is None
    assert kept(stopped, uno, RISK) == {}


def test_the_origin_is_the_first_file_that_can_be_played():
    write('extends = "chickado"\nplayers.max = 5\nhand_size = 6', "wider.toml")
    game = fairdeck.load(write('extends = "wider.toml"\nhand_size = 5'), ["fifty_cards"], {"rules.stuck_draw": 2})
    assert origin(game, 4).rules(4) == fairdeck.load("chickado").rules(4)
    assert [(origin(game, n).name, origin(game, n).argument) for n in (4, 5)] == [
        ("chickado", "chickado"),
        ("wider", "wider.toml"),
    ]
    assert origin(game.changed(settings={"players.max": 6}), 6) is None

    write(RACE.replace("cards.pebble = {}\ndeck.pebble = 20", ""), "part.toml")
    whole = fairdeck.load(write('extends = "part.toml"\ncards.pebble = {}\ndeck.pebble = 20'))
    assert origin(whole.changed(settings={"hand_size": 2}), 2).rules(2) == whole.rules(2)
