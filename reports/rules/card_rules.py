"""The rules of one card, said to the player who holds it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from fairdeck.reports.language import say
from fairdeck.reports.rules.condition_words import cards_words, condition_words, is_of_card, one_or_another
from fairdeck.reports.rules.effect_words import amount_words, effect_sentences, possible, provided
from fairdeck.reports.rules.phrases import any_of, in_attributes, value_list
from fairdeck.reports.rules.simplify import for_faces, joined, parts_of, simplified
from fairdeck.sim.messages import Listed
from fairdeck.sim.rules.card_schema import Then
from fairdeck.sim.rules.checked import Rules
from fairdeck.sim.rules.conditions import ALWAYS, NEVER, Compared, Condition, Has, Not
from fairdeck.sim.rules.faces import Face, attribute_names, face_names
from fairdeck.sim.rules.verbs import SEVERAL


def faces_in_deck(rules: Rules, card: str) -> list[Face]:
    """All its faces, if it has no copies."""
    faces = rules.faces_of(card)
    return [face for face, copies in faces if copies] or [face for face, _ in faces]


def answered(rules: Rules, card: str) -> list[str]:
    """The cards whose penalty it can really meet."""
    if for_faces(rules.condition(rules.file.cards[card].answers_when), faces_in_deck(rules, card)) == NEVER:
        return []
    others = (other for other in rules.file.cards[card].answers if rules.totals[other])
    return [other for other in others if any(effect.penalty is not None for _, effect in rules.effects(other))]


def laying_none(rules: Rules) -> str:
    """What it comes to, as the catalogues call it."""
    return "pick_up" if rules.file.turn.pick_up else "draw" if rules.draws_instead else "pass"


def drawing(rules: Rules, *, follows: bool) -> str:
    """What a player does who lays nothing: in a usual turn, or where a card should follow another."""
    turn, told = rules.file.turn, _drawing(rules, follows=follows)
    most = rules.amount(turn.most_draws) if turn.draw_until_playable and rules.draws_instead else 0
    return f"{told} {say('rulebook-most-draws', count=most)}" if most else told


def _drawing(rules: Rules, *, follows: bool) -> str:
    turn = rules.file.turn
    if turn.pick_up:
        return say("rulebook-picks-up", follows=follows)
    if not rules.amount(turn.draw):
        return say("rulebook-draws-nothing", follows=follows)
    cards = amount_words(rules, turn.draw)
    draws = say("rulebook-draws-until" if turn.draw_until_playable else "rulebook-draws", follows=follows, cards=cards)
    if turn.after_drawing == "pass":
        return say("rulebook-drawn-pass", drawing=draws)
    must = turn.must_lay_after_drawing
    which = say("rulebook-drawn-card" if turn.after_drawing == "lay drawn" else "rulebook-any-card", follows=follows)
    told = say("rulebook-drawn-lay", follows=follows, drawing=draws, must=must is True, card=which)
    if must and isinstance(must, list):
        return f"{told} {say('rulebook-drawn-forced', follows=follows, cards=any_of(rules, must))}"
    return told


def match_words(rules: Rules, match: Condition) -> str:
    """Of a simplified condition. Where it only lists cards to go on, as most do, it is said that way."""
    if match in (ALWAYS, NEVER):
        return say("rulebook-goes-on-anything" if match == ALWAYS else "rulebook-goes-on-nothing")
    parts = parts_of(match, "and")
    bars = [part for part in parts if isinstance(part, Not) and not is_of_card(part.part)]
    if bars and len(bars) < len(parts):  # what the table must not show reads best as an exception
        rule = match_words(rules, joined("and", (part for part in parts if part not in bars)))
        barred = condition_words(rules, joined("or", (bar.part for bar in bars)))
        return say("rulebook-but-not-when", rule=rule, condition=barred)
    ways = parts_of(match, "or")
    same = [way.attribute for way in ways if isinstance(way, Compared) and way.relation == "same"]
    tops = [way.values for way in ways if isinstance(way, Has) and (way.subject, way.attribute) == ("top", "card")]
    if len(same) + len(tops) < len(ways):
        return say("rulebook-legal-if", condition=condition_words(rules, match))
    places = [say("rulebook-same-card", ways=in_attributes(rules, same, "or"))] if same else []
    places += (any_of(rules, cards) for cards in tops)
    if places[1:]:
        return say("rulebook-goes-on-either", first=places[0], second=places[1])
    return say("rulebook-goes-on", cards=places[0])


class CardRules:
    """Its rules in parts, so that the few which fit on its face are worded as they are in the rulebook."""

    def __init__(self, rules: Rules, key: str, faces: Sequence[Face] = ()) -> None:
        self.rules, self.key, self.card = rules, key, rules.file.cards[key]
        self.faces = faces or faces_in_deck(rules, key)
        self.answered = answered(rules, key)
        self.is_layable = rules.match(key) != NEVER
        self.match = for_faces(rules.match(key), self.faces)
        then = self.card.then
        self.then = then if then and self._own(then.when) != NEVER else None

    def _own(self, written: str) -> Condition:
        return for_faces(self.rules.condition(written), self.faces)

    def _of_followers(self, written: str) -> Condition:
        return for_faces(self.rules.condition(written), self.faces, "this")

    @property
    def _only_answers(self) -> bool:
        """Whether one sentence says both when it is laid and what it answers."""
        is_all = not (self.is_layable or self.card.blocks)
        return bool(self.answered) and is_all and self._own(self.card.answers_when) == ALWAYS

    def when_legal(self) -> str:
        if self.is_layable:
            return match_words(self.rules, self.match)
        if self.card.blocks:
            return say("rulebook-only-blocks")
        if self._only_answers:
            return say("rulebook-only-answers", cards=any_of(self.rules, self.answered))
        return say("rulebook-only-as-answer" if self.answered else "rulebook-never-laid")

    def limits(self) -> Iterator[str]:
        if self.card.unless_holding and self.is_layable:
            held = simplified(self.rules.condition(self.card.unless_holding))
            if self._own(self.card.unless_holding) != NEVER:
                held = joined("and", [Not(Has("card", "card", (self.key,))), held])
            if held != NEVER and self.card.challenge:
                extra = amount_words(self.rules, self.card.challenge.extra)
                yield say("rulebook-bluff", cards=cards_words(self.rules, held), extra=extra)
            elif held != NEVER:
                yield say("rulebook-unless-holding", answers=bool(self.answered), cards=cards_words(self.rules, held))
        if not self.card.may_be_last:
            yield say("rulebook-not-last")

    def answering(self) -> Iterator[str]:
        if self.answered and not self._only_answers:
            tops = (faces_in_deck(self.rules, card) for card in self.answered)
            is_plain = self.is_layable and self._own(self.card.answers_when) == ALWAYS
            anyway = is_plain and any(for_faces(self.match, faces, "top") != ALWAYS for faces in tops)
            clause = say("rulebook-answers", cards=any_of(self.rules, self.answered), anyway=anyway)
            yield provided(self.rules, self._own(self.card.answers_when), clause, is_down=False)
        if isinstance(blocks := self.card.blocks, list) and blocks:
            yield say("rulebook-blocks", any=False, cards=any_of(self.rules, blocks))
        elif blocks:
            yield say("rulebook-blocks", any=True, cards="")

    def naming(self, attribute: str) -> str:
        name, is_next = attribute_names(self.rules.file, attribute), self.card.named_by == "next"
        if self.card.names_from:
            values = Listed(value_list(self.rules, attribute, self.rules.nameable(self.key)), "comma")
            return say("rulebook-names-from", next=is_next, attribute=name, values=values)
        return say("rulebook-next-names" if is_next else "rulebook-names", attribute=name)

    def worth(self) -> Iterator[str]:
        """Nothing where every card counts one point."""
        rules, alike = self.rules, defaultdict(list)
        for face in self.faces if has_points(rules) else ():
            alike[(len(self.faces) > 1 and rules.points_from(face)) or rules.points(face)].append(face)
        for place, (points, faces) in enumerate(sorted(alike.items(), key=lambda pair: -len(pair[1]))):
            if isinstance(points, str):
                told = say("rulebook-points-by", attribute=attribute_names(rules.file, points))
            else:
                told = say("common-points", count=points)
            names = Listed(face_names(rules.file, face) for face in faces)
            yield (
                say("rulebook-other-points", faces=names, points=told) if place else say("rulebook-points", points=told)
            )

    def placing(self) -> Iterator[str]:
        if self.card.leaves_game:
            yield say("rulebook-leaves-game")
        if self.card.names:
            yield self.naming(self.card.names)
        if self.card.takes_on:
            releases = any(effect.do == "release" for effect in self.rules.every_effect)
            attribute = attribute_names(self.rules.file, self.card.takes_on)
            yield say("rulebook-takes-on", attribute=attribute, releases=releases)

    def followers(self, then: Then) -> list[str]:
        """The cards that might follow it."""
        ways = joined("or", map(self._of_followers, then.lay))
        layable = (card for card in self.rules.cards_in_deck if self.rules.match(card) != NEVER)
        return [card for card in layable if for_faces(ways, faces_in_deck(self.rules, card)) != NEVER]

    def following(self, then: Then) -> Iterator[str]:
        rules, ways = self.rules, list(dict.fromkeys(map(self._of_followers, then.lay)))
        ways = ways if then.is_run else [joined("or", ways)]
        cards = one_or_another(cards_words(rules, way) for way in ways)
        if then.who in SEVERAL:
            clause = say("rulebook-then-all", optional=then.optional, everyone=then.who == "everyone", cards=cards)
        else:
            clause = say(
                "rulebook-then-next" if then.binds else "rulebook-then-self", optional=then.optional, cards=cards
            )
        yield provided(rules, self._own(then.when), clause)
        if then.is_run and (further := self._of_followers(then.further)) != NEVER:
            run = say("rulebook-run", count=then.count)
            if further == ALWAYS:
                yield say("rulebook-plainly", clause=run)
            else:
                yield say("rulebook-further", count=then.count, run=run, condition=condition_words(rules, further))
            if ways[1:]:
                yield say("rulebook-keep-to-way")
        if then.lowest_first:
            yield say("rulebook-lowest-first", attribute=attribute_names(rules.file, then.lowest_first))

    def followers_act(self, then: Then) -> str:
        return say("rulebook-run-acts" if then.is_run else "rulebook-follower-acts", acts=then.acts)

    def _after_followers(self, then: Then) -> Iterator[str]:
        """Where all that they could do is to let their player lay more, players would not call that an effect."""
        rules, followers = self.rules, self.followers(then)
        thens = [own for one in followers if (own := rules.file.cards[one].then)]
        # That a run starts no second run just like it goes without saying.
        thens = [own for own in thens if own != then or not then.is_run or then.binds]
        only_offers = all(own.who == "self" and own.optional for own in thens)
        if not only_offers or any(has_effects(rules, one) for one in followers):
            yield self.followers_act(then)
        elif thens and then.acts is not True:
            yield say("rulebook-no-more-follow")
        elif thens:
            yield self.followers_act(then) if then.is_run else say("rulebook-more-follow")

    def _when_none_follows(self, then: Then) -> Iterator[str]:
        if then.fallback == "draw":
            yield drawing(self.rules, follows=True)
        elif then.fallback == "usual turn":
            yield say("rulebook-else-usual-turn")
        elif then.binds:
            yield say("rulebook-else-loses-turn")

    def in_full(self, *, in_rulebook: bool) -> Iterator[str]:
        """But for the triggers, which are rules of their own. A rulebook says once which cards can be the top card."""
        rules, card, then = self.rules, self.card, self.then
        yield self.when_legal()
        yield from (*self.limits(), *self.answering(), *self.placing())
        if not (card.becomes_top or card.leaves_game or in_rulebook):
            yield say("rulebook-not-top")
        effects = ((rules.condition(effect.when), effect) for effect in card.effects)
        yield from effect_sentences(rules, possible(rules, effects, self.faces))
        if then:
            yield from self.following(then)
            yield from self._after_followers(then)
            yield from self._when_none_follows(then)
        yield from self.worth()


def has_points(rules: Rules) -> bool:
    return rules.counts_points and any(rules.points(face) != 1 for face in rules.faces)


def has_effects(rules: Rules, card: str) -> bool:
    return bool(possible(rules, rules.effects(card), faces_in_deck(rules, card)))


def card_rules(rules: Rules, card: str, *, in_rulebook: bool = False) -> Iterator[str]:
    return CardRules(rules, card).in_full(in_rulebook=in_rulebook)
