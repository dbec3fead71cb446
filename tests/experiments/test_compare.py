import math

import pytest

import fairdeck
from fairdeck.analysis.alterations import alterations
from support.games import FOUNDING, RACE, agrees, reference, write


@pytest.mark.parametrize("game", FOUNDING)
def test_an_audit_agrees_with_the_differences_between_reference_rows(cli, game):
    audit, figures = cli.json(f"audit {game} --bots random --games 40k"), reference()
    assert {change["change"] for change in audit["changes"]} == {key[2] for key in figures if key[0] == game} - {""}
    for change in audit["changes"]:
        for name, (value, error) in figures[game, 4, change["change"], ""].items():
            base, base_error = figures[game, 4, "", ""][name]
            assert agrees(change["difference"][name], value - base, math.hypot(error, base_error))
    # The ranking is by minutes. The turns that this reading saves are still spent picking up.
    ranking = [change["change"] for change in audit["changes"] if change["change"] != "penalty_keeps_turn"]
    lengths = {name: figures[game, 4, name, ""]["mean_turns"][0] for name in ["", *ranking]}
    by_length = sorted(ranking, key=lambda name: -abs(lengths[name] - lengths[""]))
    assert ranking[0] == by_length[0] and set(ranking[-2:]) == set(by_length[-2:])
    assert any("waived" in text for text in audit["untested_assumptions"])


def test_an_audit_leaves_out_house_rules(cli):
    assert cli.json("audit uno --games 100 --out out")["changes"] == []


def test_an_audit_turns_a_chosen_reading_back_and_reports_a_contradiction(cli):
    changes = {one["change"]: one for one in cli.json("audit chickado --variant fifty_cards --games 500")["changes"]}
    assert changes["without fifty_cards"]["games"] == 500
    assert changes["numbers_to_21"]["verdict"] == "not played" and "contradict" in changes["numbers_to_21"]["text"]


def test_a_variant_that_the_users_deck_overrides_is_not_called_harmless(cli):
    cli("deck chickado cards.csv")
    changes = {one["change"]: one for one in cli.json("audit chickado --deck cards.csv --games 200")["changes"]}
    assert changes["fifty_cards"]["verdict"] == "not played" and "override it" in changes["fifty_cards"]["text"]
    (partly,) = cli.json("compare chickado --set deck.plus=5 --vs fifty_cards --games 200")["changes"]
    assert partly["games"] == 200 and "deck.plus still hold" in partly["about"]


def test_the_three_verdicts(cli):
    changes = cli.json("compare chickado --vs hand_size=3 --vs dump_ascending --games 100k")["changes"]
    assert [change["verdict"] for change in changes] == ["matters", "too small to matter"]
    (few,) = cli.json("compare chickado --vs dump_ascending --games 2000")["changes"]
    assert few["verdict"] == "cannot tell" and f"{few['games_needed']:,} games" in few["text"]
    (enough,) = cli.json(f"compare chickado --vs dump_ascending --games {few['games_needed']}")["changes"]
    assert enough["verdict"] == "too small to matter"


def test_a_verdict_allows_for_the_number_of_comparisons():
    """A difference three standard errors past the tolerance is clear on its own, but not among forty."""

    def length(others, **settings):
        table = fairdeck.compare("chickado", ["hand_size=5", *others], games=2000, settings=settings)
        return table[table.metric == "mean_turns"].iloc[0]

    alone = length([])
    error = (alone.difference_high - alone.difference_low) / (2 * 1.96)
    tolerance = {"thresholds.change": (-alone.difference - 3 * error) / alone.base}
    assert length([], **tolerance).verdict == "matters"
    assert length([f"max_turns={turns}" for turns in range(900, 940)], **tolerance).verdict == "cannot tell"


def test_like_deals_narrow_the_interval():
    table = fairdeck.compare("uno", vs="rules.call_penalty=3", games=20_000).set_index("metric").loc["mean_turns"]
    unpaired = math.hypot(table.base_high - table.base_low, table.changed_high - table.changed_low)
    assert table.difference_high - table.difference_low < 0.7 * unpaired


def test_a_change_can_be_a_setting_a_file_or_a_card_list(cli):
    write('extends = "chickado"\ndeck.fox = 4', "foxes.toml")
    cli("deck foxes.toml foxes.csv")
    changes = cli.json("compare chickado --games 500 --vs deck.fox=4 --vs foxes.toml --vs foxes.csv --vs deck.fox=2")
    setting, file, sheet, nothing = (change["difference"] for change in changes["changes"])
    assert setting == file == sheet != nothing
    assert nothing["mean_turns"] == {"value": 0, "low": 0, "high": 0}


def test_another_player_count_has_no_difference_for_a_seat_that_one_side_lacks(cli):
    (change,) = cli.json("compare chickado --games 500 --vs players=2 --out out")["changes"]
    assert change["difference"]["win_rate_4"] is None and change["difference"]["mean_turns"]["high"] < 0


@pytest.mark.parametrize(
    ("line", "words"),
    [("", "--vs"), ("--vs fifty_card", "Did you mean 'fifty_cards'"), ("--vs hand_size=40", "the deck has 73")],
)
def test_refusals(cli, line, words):
    assert words in cli.refusal(f"compare chickado {line}")


@pytest.mark.parametrize(("game", "precision"), [("chickado", "0.5%"), ("super-donkey --set max_turns=50", "0.02")])
def test_precision_plays_until_the_win_rates_are_known_and_not_much_longer(cli, game, precision):
    summary = cli.json(f"run {game} --precision {precision}")
    margin = max(max(rate["high"] - rate["value"], rate["value"] - rate["low"]) for rate in summary["win_rate"])
    assert 0.85 < margin / (0.005 if "%" in precision else 0.02) <= 1
    assert summary["digest"] == cli.json(f"run {game} --games {summary['games']}")["digest"]


def test_precision_gives_up_on_a_game_with_no_winner(cli):
    assert cli.json("run chickado --set max_turns=1 --precision 5%")["won_games"] == 0
    assert "Too few" in cli.notices


def test_a_change_of_pace_matters_and_the_same_games_differ_by_exactly_nothing(cli):
    (change,) = cli.json("compare uno --vs pace.seconds_per_turn=18 --games 5k")["changes"]
    assert change["verdict"] == "matters"
    assert change["difference"]["mean_minutes"]["value"] == pytest.approx(13.1 - 4.4, rel=0.15)
    for name, move in change["difference"].items():
        assert name.endswith("minutes") or move in (None, {"value": 0, "low": 0, "high": 0}), name


def test_a_number_that_nothing_uses_leaves_the_same_games(cli):
    (change,) = cli.json(f"compare {write(RACE + 'rules.spare = 1')} --vs rules.spare=2 --games 50")["changes"]
    assert change["verdict"] == "too small to matter" and "the very same games" in change["text"]


def test_the_advice_on_games_is_near_what_it_takes(cli):
    """It takes 30,000 to 70,000, by the seed. An audit gives the same advice sooner, since it watches no games."""
    game = write('extends = "uno"\nvariants.more = { reading = "There are five Wilds.", deck.wild = 5 }')
    line, advice = f"audit {game} --seed", {}
    for seed in range(1, 13):
        (change,) = cli.json(f"{line} {seed} --games 5k")["changes"]
        advice |= {seed: change["games_needed"]} if change["verdict"] == "cannot tell" else {}
    verdicts = [cli.json(f"{line} {seed} --games {games}")["changes"][0]["verdict"] for seed, games in advice.items()]
    assert len(advice) > 8 and 20_000 <= min(advice.values()) <= max(advice.values()) <= 70_000
    assert verdicts.count("too small to matter") >= len(advice) / 2


def test_a_new_card_has_its_rule_also_when_drawn_again(cli):
    card = 'cards.gift = { label = ["Gift", "מתנה"], match = "always", effects = ["reverse"] }'
    edition = write(f'extends = "uno"\ndeck.gift = 2\n{card}')
    assert "The new card Gift says: " in cli(f"compare uno --vs {edition} --games 20 --out gift")
    (page,) = fairdeck.render("gift", lang="he")
    assert "על הקלף החדש" in page.read_text(encoding="utf-8")


def test_a_new_card_is_told_by_its_name():
    edition = write('extends = "uno"\ndeck.gift = 2\ncards.gift = { label = "Gift", match = "always" }')
    found = alterations(fairdeck.load("uno"), fairdeck.load(edition), 4)
    assert {one.key: (str(one.before), str(one.after)) for one in found} == {
        "deck.gift": ("0 cards", "2 cards"),
        "cards.gift": ("no such card", "the card Gift"),
    }
