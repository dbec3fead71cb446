"""Why games did not end, in words."""

from collections.abc import Iterator, Sequence

from fairdeck.analysis.playing.stalls import CAUSES, CIRCLING, ENDLESS, FURTHER_TURNS, GOING, Stalled
from fairdeck.reports.language import say
from fairdeck.reports.number_words import joined, listed
from fairdeck.sim.rules.checked import Rules

_FORMS = dict(
    zip(CAUSES, ("blocked", "endless", "runaway", "targetless", "circling", "repeating", "going"), strict=True)
)
_IN_GIST = 2  # causes


def cause_name(cause: str) -> str:
    return say("stall-cause", cause=_FORMS[cause])


def story(rules: Rules, stalled: Stalled, causes: Sequence[str] = CAUSES) -> str:
    told = (sentence for cause in causes if stalled.games[cause] for sentence in _sentences(rules, stalled, cause))
    return joined(say("stall-studied", count=stalled.studied), *told)


def gist(rules: Rules, stalled: Stalled) -> str:
    """The commonest causes only."""
    return story(rules, stalled, sorted(CAUSES, key=lambda cause: -stalled.games[cause])[:_IN_GIST])


def _sentences(rules: Rules, stalled: Stalled, cause: str) -> Iterator[str]:
    form = "long" if cause == GOING and not stalled.played_on else _FORMS[cause]
    form = "round" if form == "going" and rules.is_match else form
    games = say("stall-of-them", count=stalled.games[cause], studied=stalled.studied)
    yield say("stall-told", cause=form, games=games, turns=FURTHER_TURNS)
    if cause == CIRCLING and stalled.looping:
        yield say("stall-looping", games=_of_those(stalled.loops), cards=listed(map(rules.names, stalled.looping)))
    elif cause == CIRCLING and stalled.loops:
        yield say("stall-idle", games=_of_those(stalled.loops))
    elif cause == ENDLESS:
        yield from _endless(rules, stalled)


def _of_those(count: int) -> str:
    return say("stall-of-those", count=count)


def _endless(rules: Rules, stalled: Stalled) -> Iterator[str]:
    for card, games in stalled.stranded:
        yield say("stall-stranded", games=_of_those(games), card=rules.names(card))
    if stalled.rescuers_gone:
        cards = listed(map(rules.names, stalled.rescuers))
        yield say("stall-rescuers", games=stalled.rescuers_gone, endless=stalled.games[ENDLESS], cards=cards)
        if burners := [rules.names(card) for card in rules.cards_in_deck if rules.file.cards[card].burns]:
            yield say("stall-burners", cards=listed(burners, "or"))
