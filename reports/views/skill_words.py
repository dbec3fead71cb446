"""Skill against luck, in sentences."""

from fairdeck.analysis.metrics.figures import difference_of
from fairdeck.analysis.playing.decisions import SLIGHT_LOSS, CardDecision
from fairdeck.analysis.playing.result import Result
from fairdeck.analysis.studies.skill import SLIGHT_GAIN, SkillFacts, Thinking
from fairdeck.reports.language import say, words
from fairdeck.reports.number_words import amount, bot_name, joined, listed, with_interval
from fairdeck.reports.views import parts


def even_share(result: Result[SkillFacts]) -> str:
    return amount(round(100 / result.request.players) / 100, "share")


def card_name(result: Result[SkillFacts], decision: CardDecision) -> str:
    return words(result.request.game.rules(result.request.players, playable=False).names(decision.card))


def card_verdict(decision: CardDecision) -> str:
    return say("skill-card-verdict", verdict=decision.verdict)


def _thinking(result: Result[SkillFacts], thinking: Thinking) -> str:
    once, thrice = (
        with_interval(result.figures.get(place, difference_of("win_rate")), "points", change=True)
        for place in (thinking.last, thinking.whole)
    )
    least, *_, half, most = (match.budget for match in result.facts.budgets)
    return joined(
        say("skill-thinking", pays=thinking.pays, slight=amount(SLIGHT_GAIN, "points")),
        say("skill-gains", least=least, half=half, most=most, once=once, thrice=thrice),
    )


def findings(result: Result[SkillFacts]) -> list[str]:
    facts, figures, limit = result.facts, result.figures, parts.turn_limit(result, result.facts.max_turns)
    if not facts.any_winner:
        return [say("skill-no-winner", limit=limit)]
    told = []
    if facts.child:
        wins = parts.in_words(figures, facts.child, "child_wins")
        told.append(say("skill-child", parents=facts.child.players - 1, wins=wins, even=even_share(result)))
    if best := facts.most_skilful:
        told.append(say("skill-decides", share=parts.in_words(figures, best.place, "skill"), bot=bot_name(best.bot)))
    told += [_thinking(result, facts.thinking)] if facts.thinking else []
    told += [say("skill-cut-short", limit=limit)] if facts.any_cut_short else []
    return told or [say("skill-see-table")]


def decisions(result: Result[SkillFacts]) -> str:
    if real := [card_name(result, one) for one in result.facts.decisions if one.verdict == "real"]:
        return say("skill-timing-matters", cards=listed(real), count=len(real))
    if any(one.verdict == "unsure" for one in result.facts.decisions):
        return say("skill-decisions-unsure")
    return say("skill-no-decisions", slight=amount(SLIGHT_LOSS, "points"))
