"""`fairdeck.start`: a game played a decision at a time."""

import json
import random

import pytest

import fairdeck
from fairdeck.reports.rules import story
from support.games import RACE, SHIPPED, write


def played(game, bot=None):
    while not game.over:
        game.apply(game.choice(bot))
    return game.winner, game.loser, game.turns, game.finished


def replayed(cli, line):
    told = cli.json(f"replay {line}")
    return told["winner"], told["loser"], told["turns"], told["finished"]


@pytest.mark.parametrize("bot", ["casual", "random", "child", "casual:budget=300"])
@pytest.mark.parametrize("name", SHIPPED)
def test_a_bots_choices_give_the_game_that_replay_tells(name, bot, cli):
    for index in range(3):
        game = fairdeck.start(name, players=3, seed=7, index=index)
        assert played(game, bot) == replayed(cli, f"{name} --players 3 --seed 7 --index {index} --bots {bot}")


def test_each_seat_has_its_own_bot_and_the_rules_can_be_changed(cli):
    game = fairdeck.start("uno", 2, bots="child,random", variants=["seven_zero"], settings={"hand_size": 4})
    line = "uno --players 2 --bots child,random --variant seven_zero --set hand_size=4"
    assert played(game) == replayed(cli, line)


def test_asking_changes_nothing():
    asked, plain = (fairdeck.start("super-donkey", 3) for _ in range(2))
    while not plain.over:
        assert asked.choice("random") == asked.choice("random")
        asked.view(1)
        asked.apply(asked.choice())
        plain.apply(plain.choice())
    assert asked.moves == plain.moves


@pytest.mark.parametrize("name", SHIPPED)
def test_any_option_can_be_taken_and_does_what_its_name_says(name):
    pick, kinds = random.Random(0), set()
    for index in range(6):
        game = fairdeck.start(name, 3, index=index, variants=["seven_zero"] if name == "uno" else [])
        while not game.over and game.turns < 150:
            seat, view, told = game.seat, game.view(game.seat), len(game.moves)
            assert view["options"] == game.options and len(set(game.options)) == len(game.options)
            assert len(view["hand"]) == view["hand_sizes"][seat - 1] and json.loads(json.dumps(view)) == view
            offer = pick.choice(game.offers)
            game.apply(offer.name)
            kinds.add(offer.kind)
            first, *later = game.moves[told:]
            match offer.kind:
                case "lay":
                    held = view["hand"] or view["places"]["up"][seat - 1]
                    assert offer.name in held and game.setup.rules.faces[first.value].label == offer.name
                case "play":
                    laid = [first, *later][: len(offer.cards)]
                    assert offer.name == " + ".join(game.setup.rules.faces[move.value].label for move in laid)
                case "lay_out":
                    assert offer.name in game.view(seat)["places"][offer.subject][seat - 1]
                case "player":
                    assert offer.name == f"seat {first.value + 1}"
                case "side":
                    assert offer.name == ("left", "right")[first.value]
                case "name":
                    assert offer.name == f"name {story.named_value(game.setup.rules, first.value)}"
                case "decline":
                    drawn = next((move.kind.name for move in later if move.kind.name != "EFFECT"), "")
                    assert (offer.name == "draw") <= (drawn in ("DREW", "RESHUFFLED", "WAIVED"))
                    assert (offer.name == "take") == bool(view["penalty"])
    wanted = {
        "uno": {"player", "name"},
        "chickado": {"side", "decline"},
        "president": {"play"},
        "shithead": {"lay_out"},
    }
    assert kinds >= wanted.get(name, {"lay"})


def test_a_view_holds_no_other_hand():
    game = fairdeck.start("crazy-eights", 3)  # every face is unique
    for _ in range(12):
        game.apply(game.choice())
        seen = json.dumps(game.view(2))
        assert not [card for seat in (1, 3) for card in game.view(seat)["hand"] if f'"{card}"' in seen]
        assert bool(game.view(2)["options"]) == (game.seat == 2)


def test_cards_with_one_label_are_told_apart():
    twins = RACE + 'cards.stone = { label = "Pebble" }\ndeck.stone = 20\n'
    game = fairdeck.start(write(twins), settings={"hand_size": 15})
    assert game.options == ["Pebble (pebble)", "Pebble (stone)"]


def test_mistakes_are_refused_and_lose_nothing():
    game = fairdeck.start(write(RACE))
    for mistake, told in [
        (lambda: game.apply("Pebbel"), "Did you mean 'Pebble'"),
        (lambda: game.apply(["Pebble"]), "is not an option"),
        (lambda: game.choice("wizard"), "There is no bot"),
        (lambda: game.view(3), "from 1 to 2"),
        (lambda: fairdeck.start("uno", index=-1), "index"),
    ]:
        with pytest.raises(fairdeck.InputError, match=told):
            mistake()
    assert played(game) == (1, None, 5, True) and game.seat is None and game.options == []
    with pytest.raises(fairdeck.InputError, match="The game is over"):
        game.apply("Pebble")
