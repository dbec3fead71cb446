"""How a round ends, how it is scored, and who wins."""

from collections.abc import Iterator

from fairdeck.reports.language import say
from fairdeck.reports.rules.card_rules import has_points
from fairdeck.sim.messages import Listed, Message
from fairdeck.sim.rules.checked import Rules


def _going_out(rules: Rules) -> str:
    if not rules.refills:
        return say("rulebook-goes-out", tops_up=rules.file.turn.top_up)
    hands, *later = (say("common-cards", count=size) for size in rules.refills)
    for hand in later:
        hands = say("rulebook-and-then", first=hands, second=hand)
    return say("rulebook-refills", hands=hands)


def _nobody_out(rules: Rules) -> Iterator[str]:
    if rules.file.turn.may_quit:
        yield say("rulebook-all-quit")
    if rules.can_end_with_nobody_out and rules.round_winner_matters:
        yield say("rulebook-fewest-wins", points=has_points(rules))
    if rules.file.score.each_face_once and rules.counts_points and not rules.is_match:
        yield say("rulebook-faces-once")


def _scoring_cards(rules: Rules) -> Iterator[str]:
    score = rules.file.score
    yield say("rulebook-scoring", to_winner=score.to == "winner")
    if rules.places:
        yield say("rulebook-places-count")
    if not has_points(rules):
        yield say("rulebook-one-point-each")
    if score.each_face_once:
        yield say("rulebook-faces-once")
    if rules.knocks_out:
        yield say("rulebook-knocked-out-scores")
    for place, points in enumerate(score.take_off):
        told = Message("common-points", count=points)
        yield say("rulebook-take-off-else" if place else "rulebook-take-off", points=told)


def _scoring(rules: Rules) -> Iterator[str]:
    if any(one.name == "penalty" and one.of == "cards" for one in rules.every_effect):
        yield say("rulebook-last-penalty")
    if rules.scores_places:
        yield say("rulebook-by-place", points=Listed(rules.file.score.by_place[: rules.players], "comma"))
    else:
        yield from _scoring_cards(rules)
    all_go_out = rules.has_last_place and not (rules.can_end_with_nobody_out or rules.knocks_out)
    if (rules.scores_places or rules.exchange) and not all_go_out:
        yield say("rulebook-other-places", points=has_points(rules), knocks_out=rules.knocks_out)
    rule = rules.file.deal.later_first.replace(" ", "_")
    if rule == "loser" and not rules.knocks_out:
        rule = "last_left" if all_go_out else "most_held"
    yield say("rulebook-next-round", rule=rule)


def _match(rules: Rules) -> Iterator[str]:
    score = rules.file.score
    target, rounds = rules.amount(score.target), rules.amount(score.rounds)
    by = "both" if target and rounds else "target" if target else "rounds"
    yield say("rulebook-match-ends", by=by, target=target, rounds=Message("common-rounds", count=rounds))
    yield say("rulebook-match-winner", highest=rules.highest_wins)


def end_rules(rules: Rules, *, at_table: bool = False) -> dict[str, str]:
    """By topic."""
    is_match, turns = rules.is_match, Message("common-turns", count=rules.file.max_turns)
    topics = {
        "out": _going_out(rules),
        "winner": say("rulebook-round-winner" if is_match else "rulebook-winner", goes_on=rules.has_last_place),
        "nobody_out": " ".join(_nobody_out(rules)),
        "scoring": " ".join(_scoring(rules)) if is_match else "",
        "match": " ".join(_match(rules)) if is_match else "",
        "limit": "" if at_table else say("rulebook-round-limit" if is_match else "rulebook-turn-limit", turns=turns),
    }
    return {topic: text for topic, text in topics.items() if text}
