"""What real games say, in sentences: the pace, each check, and the bots that fit."""

import math
from collections.abc import Iterable, Sequence

from fairdeck.analysis.criteria.agreement import HUMAN_PACE
from fairdeck.analysis.criteria.best_bots import BotFit
from fairdeck.analysis.metrics.estimates import RISK, Estimate
from fairdeck.analysis.metrics.metric import Unit
from fairdeck.analysis.playing.playtests.checking import Check, Question
from fairdeck.analysis.studies.playtests import PlaytestFacts
from fairdeck.reports.language import say
from fairdeck.reports.number_words import amount, bots_of_kind, joined, listed, player_counts, rough, with_interval
from fairdeck.reports.render.page import Mark, Told
from fairdeck.sim.rules.logs.rows import LoggedGame

_WELL_KNOWN = 0.1  # a pace, to each side
_TOO_RARE_TO_SAY = 0.001
MARKS: dict[str, Mark] = {"differs": "warning", "agrees": "fine", "too_few": "unsure", "needs_turns": "unsure"}


def unit(check: Check) -> Unit:
    return "turns" if check.question == "turns" else "minutes" if check.question in ("minutes", "table") else "share"


def plainly(number: float, of: Unit) -> str:
    """A real game's figure, or the end of a range that luck gives."""
    return amount(round(number, 2 if of == "share" else int(of == "minutes" and number < 100)), of)


def usual_range(low: float, high: float, of: Unit) -> str:
    step = 0.01 if of == "share" else 0.1 if of == "minutes" and high < 100 else 1
    least, most = math.floor(round(low / step, 4)) * step, math.ceil(round(high / step, 4)) * step
    return say("figure-interval", low=f"{least * (100 if of == 'share' else 1):,.8g}", high=amount(most, of))


def _about(count: int) -> int:
    return int(float(f"{count:.2g}"))


def real_games(count: int) -> str:
    return say("page-real-games", count=count)


def took(game: LoggedGame) -> str:
    minutes = amount(round(game.minutes, 2), "minutes")
    return minutes if game.finished else say("playtests-stopped-after", minutes=minutes)


def topic(check: Check) -> str:
    players = player_counts([check.players])
    return say("playtests-topic", question=check.question, seat=check.seat, edition=check.edition, players=players)


def _seen(check: Check) -> str:
    of, games = unit(check), say("common-games", count=check.games)
    figures = {
        "observed": plainly(check.observed, of),
        "expected": plainly(check.simulated.value, of),
        "usual": usual_range(check.simulated.low, check.simulated.high, of),
    }
    if check.question in ("seat", "children"):
        wins = round(check.observed * check.games)
        seen = say(f"playtests-seen-{check.question}", seat=check.seat, wins=wins, games=games, **figures)
        return joined(seen, "" if _by_luck(check) else say("playtests-luck-gives", **figures))
    if check.question == "minutes" and not check.counted:
        any_pace = say("playtests-any-pace", least=HUMAN_PACE[0], most=HUMAN_PACE[1], **figures)
        return joined(say("playtests-seen-uncounted", games=games, **figures), any_pace * (check.verdict == "differs"))
    return say(f"playtests-seen-{check.question}", games=games, counted=check.counted, **figures)


def _by_luck(check: Check) -> str:
    """Only where a reader would wonder."""
    if check.question not in ("seat", "children") or (check.verdict != "differs" and not check.to_differ):
        return ""
    is_rare = check.chance < _TOO_RARE_TO_SAY
    chance = say("playtests-by-luck", chance=rough(max(check.chance, _TOO_RARE_TO_SAY), "share"), rare=is_rare)
    return joined(chance, say("playtests-many-questions") * (check.verdict != "differs" and check.chance < RISK))


def _what_follows(check: Check) -> str:
    if check.verdict == "agrees":
        gap = amount(math.ceil(100 * check.gap) / 100, "share", change=check.question in ("seat", "children"))
        return say("playtests-gap", gap=gap)
    if check.verdict == "differs":
        return say("playtests-why", question=check.question, counted=check.counted)
    if check.verdict == "needs_turns":
        return say("playtests-needs-turns")
    to_differ = say("playtests-to-differ", count=_about(check.to_differ)) if check.to_differ else ""
    return (
        to_differ if check.is_suspicious else joined(to_differ, say("playtests-to-agree", count=_about(check.to_agree)))
    )


def told(check: Check) -> Told:
    verdict = "suspicious" if check.is_suspicious else check.verdict
    seen = joined(_seen(check), say("playtests-played-on") * check.has_stopped)
    headline = say("playtests-headline", topic=topic(check), verdict=verdict)
    return Told(MARKS[check.verdict], headline, joined(seen, _by_luck(check), _what_follows(check)))


def worth_telling(checks: Sequence[Check]) -> list[Check]:
    """Of many seats or tables: the first seat, those that differ, and the one that comes nearest to it."""

    def is_told(check: Check) -> bool:
        alike = [one for one in checks if one.question == check.question]
        if check.question == "seat" and (len(alike) == 2 or check.seat == 1):
            return check.seat == 1 or (check.verdict == "differs" != alike[0].verdict)
        is_oddest = check is min(alike, key=lambda one: one.chance)
        return check.verdict == "differs" or (is_oddest and (check.question != "seat" or check.chance < RISK))

    return sorted(filter(is_told, checks), key=lambda check: (check.verdict != "differs", not check.is_suspicious))


def topics(questions: Iterable[Question]) -> str:
    return listed(say("playtests-question", question=one) for one in dict.fromkeys(questions))


def verdict(checks: Sequence[Check]) -> str:
    """A question is agreed on only if every seat or table is."""
    verdicts: dict[str, set[str]] = {}
    for check in checks:
        verdicts.setdefault(say("playtests-question", question=check.question), set()).add(check.verdict)
    if differing := [one.question for one in checks if one.verdict == "differs"]:
        return say("playtests-differ", topics=topics(differing))
    if odd := min((one for one in checks if one.is_suspicious), key=lambda one: one.chance, default=None):
        return joined(say("playtests-suspicious", topic=topics([odd.question])), _what_follows(odd))
    agreed = [name for name, own in verdicts.items() if own == {"agrees"}]
    still_open = [name for name in verdicts if name not in agreed]
    if not agreed:
        return say("playtests-cannot-say", few=any(check.verdict == "too_few" for check in checks))
    return joined(
        say("playtests-agree", topics=listed(agreed)),
        say("playtests-still-open", topics=listed(still_open)) if still_open else "",
    )


def _narrowing(facts: PlaytestFacts, pace: Estimate) -> str:
    games, arm = len(facts.games), math.log(pace.high / pace.low) / 2
    if arm <= _WELL_KNOWN:
        return ""
    more = max(math.ceil(games * (arm / _WELL_KNOWN) ** 2) - games, 1)
    is_counted = all(one.logged.turns for one in facts.games)
    return say("playtests-narrowing", count=_about(more), within=amount(_WELL_KNOWN, "share"), counted=is_counted)


def pace(facts: PlaytestFacts) -> list[str]:
    paces = [one for one in (facts.pace, facts.child_pace) if one]
    each = [say("page-pace", seconds=with_interval(one.estimate, "seconds"), who=one.who) for one in paces]
    found = say("playtests-pace", pace=listed(each), real=real_games(len(facts.games)), log=facts.log)
    stopped = sum(not one.logged.finished for one in facts.games)
    children = say("playtests-children") * (facts.has_children and not facts.child_pace)
    widest = max((one.estimate for one in paces), key=lambda one: one.high / one.low)
    rest = [say("playtests-stopped", count=stopped) * bool(stopped), children, _narrowing(facts, widest)]
    return [found, *filter(None, rest)]


def kind(fit: BotFit) -> str:
    return bots_of_kind(fit.bots) if fit.bots else say("playtests-seated-bots")


def best_fit(fits: Sequence[BotFit]) -> str:
    if not fits:
        return say("playtests-no-turns")
    best, rivals = fits[0], [kind(one) for one in fits[1:] if not one.is_ruled_out]
    if all(one.turns.verdict == "differs" for one in fits):
        return say("playtests-none-fit", best=kind(best))
    return say("playtests-best-fit", best=kind(best), rivals=listed(rivals, "or"), alone=not rivals)
