"""Whether each key of one game file has a use, as far as reading the file can tell. Nothing is compiled."""

import difflib
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from fairdeck.sim.messages import Message, Text, sentences
from fairdeck.sim.rules.amounts import amounts, chances, effects_of_no_card
from fairdeck.sim.rules.card_schema import Card, Effect
from fairdeck.sim.rules.layers import PACES, KeyPath
from fairdeck.sim.rules.schema import SECTIONS, GameFile

Subject = tuple[KeyPath, str]
_LOOKS_AT_ORDER = re.compile(r"\b(onward|edge|ascending|descending)\b", re.IGNORECASE)


class Use(NamedTuple):
    key: KeyPath
    has_use: bool  # were it written, it would matter
    idle: Text = ""  # why it does nothing, if it is written and has no use
    part: str = ""  # one item of the key's list

    @property
    def subject(self) -> Subject:
        return self.key, self.part

    def sentence(self, prefix: KeyPath = ()) -> Text:
        key = ".".join((*prefix, *self.key))
        if self.part:
            return Message("idle-part", key=key, part=self.part, why=self.idle)
        return Message("idle-key", key=key, why=self.idle)


def uses(file: GameFile) -> list[Use]:
    found = [*_names(file), *_turn(file), *_sections(file), *_rounds(file), *_climbing(file), *_pace(file)]
    return found + [use for key, card in file.cards.items() for use in _card(file, key, card)]


def _use(key: KeyPath, written: object, has_use: object, why: Text, part: str = "") -> Use:
    return Use(key, bool(has_use), why if written and not has_use else "", part)


def _needs(line: str) -> Text:
    return Message("idle-needs", line=line)


def _effects(file: GameFile, cards: Iterable[str]) -> list[Effect]:
    own = [effect for card in cards if card in file.cards for effect in file.cards[card].effects]
    return [effect for trigger in file.triggers.values() for effect in trigger.effects] + own


def _every_effect(file: GameFile) -> list[Effect]:
    return _effects(file, file.cards) + [effect for _, effects in effects_of_no_card(file) for effect in effects]


def _penalties(file: GameFile, cards: Iterable[str]) -> list[Effect]:
    return [effect for effect in _effects(file, cards) if effect.penalty is not None]


def _nearest(wrong: str, keys: Mapping[str, str]) -> Text:
    """`keys` gives the full key for each last part."""
    folded = {name.casefold(): key for name, key in keys.items()}
    near = difflib.get_close_matches(wrong[:100].casefold(), folded, n=1)
    return Message("idle-did-you-mean", key=folded[near[0]]) if near else ""


def _under(section: str, names: Iterable[str]) -> dict[str, str]:
    return {name: f"{section}.{name}" for name in names}


def _names(file: GameFile) -> Iterator[Use]:
    """The sections whose keys are the user's own words, where a slip of the pen is no error."""
    written = [*(amount for _, amount in amounts(file, file.cards)), *chances(file)]
    numbers = _under("rules", (amount for amount in written if isinstance(amount, str)))
    elsewhere = {"hand_size": "hand_size", "max_turns": "max_turns", **_under("deck", file.cards)}
    for section, model in SECTIONS.items():
        elsewhere |= _under(section, model.model_fields)
    for name in [name for name in file.rules if name not in numbers]:
        fix = _nearest(name, elsewhere | numbers) or Message("idle-write-number", name=name)
        yield Use(("rules", name), False, sentences(Message("idle-number-unused"), fix))

    attributes = _under("attributes", (name for card in file.cards.values() for name in (*card.faces, card.shows)))
    for name in [name for name in file.attributes if name not in attributes]:
        fix = _nearest(name, attributes) or Message("idle-list-attribute")
        yield Use(("attributes", name), False, sentences(Message("idle-attribute-unused"), fix))

    words = _under("labels", (word for name, values in file.attributes.items() for word in (name, *values)))
    for name in [name for name in file.labels if name not in words]:
        fix = _nearest(name, {card: f"cards.{card}.label" for card in file.cards} | words)
        yield Use(("labels", name), False, sentences(Message("idle-label-unused"), fix or Message("idle-remove")))

    for section, names in (("rules", numbers), ("attributes", attributes), ("labels", words)):
        yield from (Use((section, name), True) for name in names)


def _turn(file: GameFile) -> Iterator[Use]:
    turn, cards = file.turn, file.cards.values()
    draws = file.rules.get(turn.draw) if isinstance(turn.draw, str) else turn.draw
    no_draw = Message("idle-displaced", key="turn.pick_up") if turn.pick_up else Message("idle-no-draw")
    draws = draws and not turn.pick_up
    lays = draws if turn.after_drawing == "lay drawn" else turn.after_drawing == "lay any" and not turn.pick_up
    answerable = any(_penalties(file, [key]) for card in cards for key in card.answers)
    for name, written, has_use, why in (
        ("match", turn.match, any(card.match is None for card in cards), Message("idle-own-matches")),
        ("draw", turn.draw not in (0, 1), not turn.pick_up, no_draw),
        ("draw_until_playable", turn.draw_until_playable, draws, no_draw),
        ("after_drawing", turn.after_drawing != "pass", lays or draws, no_draw),
        ("must_lay_drawn", turn.must_lay_drawn is not None, lays, Message("idle-no-lay-after-draw")),
        ("most_draws", turn.most_draws, turn.draw_until_playable, _needs("turn.draw_until_playable = true")),
        ("at_limit", turn.at_limit != "stop drawing", turn.hand_limit, _needs("turn.hand_limit")),
        ("must_answer", turn.must_answer, answerable, Message("idle-no-answer")),
        ("after_penalty", turn.after_penalty != "pass", _penalties(file, file.cards), Message("idle-no-penalty")),
    ):
        yield _use(("turn", name), written, has_use, why)


def _pace(file: GameFile) -> Iterator[Use]:
    pace = file.pace
    written = {name for name in pace.model_fields_set if getattr(pace, name)}
    source = next((name for name in PACES if name in written), "seconds_per_turn")
    displaced = Message("idle-displaced", key=f"pace.{source}")
    untimed = displaced if pace.playtests else Message("idle-untimed")
    for name in ("seconds_per_turn", "child_seconds_per_turn", "playtest_games"):
        yield _use(("pace", name), name in written, source == "seconds_per_turn", displaced)
    for name in ("playtest_minutes", "playtest_turns", "playtest_players"):
        yield _use(("pace", name), name in written, source == "playtest_minutes", untimed)
    yield _use(("pace", "doubt"), pace.doubt, not pace.playtests, displaced)
    yield _use(("pace", "child_doubt"), pace.child_doubt, pace.child_seconds_per_turn, Message("idle-no-child-pace"))


def _sections(file: GameFile) -> Iterator[Use]:
    opening, cards = file.opening, file.cards.values()
    picky = opening.card.strip().casefold() != "always"
    if file.deal.all or not opening.turn_up or file.plays or file.turn.tricks:
        for name, is_written in (("card", picky), ("others", opening.others == "set aside"), ("acts", opening.acts)):
            yield _use(("opening", name), is_written, False, Message("idle-no-opening"))
    else:
        yield Use(("opening", "card"), True)
        yield _use(("opening", "others"), opening.others == "set aside", picky, Message("idle-any-opens"))
        acts = _effects(file, file.cards) or any(card.shows or (card.then and card.then.binds) for card in cards)
        yield _use(("opening", "acts"), opening.acts, acts, Message("idle-no-effect"))
    for count in file.with_players:
        fits = count in map(str, file.players.counts)
        yield _use(("with_players", count), True, fits, Message("idle-players"))
    for name, trigger in file.triggers.items():
        yield _use(("triggers", name), True, trigger.effects, Message("idle-empty-trigger"))
        yield from _order(file, ("triggers", name, "effects"), trigger.effects)
    for name, variant in file.variants.items():
        yield _use(("variants", name, "assumed"), variant.assumed, variant.reading, Message("idle-not-a-reading"))


def _rounds(file: GameFile) -> Iterator[Use]:
    deal, score, turn = file.deal, file.score, file.turn
    is_match, in_match = score.target or score.rounds, _needs("score.target")
    counts_points = is_match or turn.may_quit or turn.empty_pile != "reshuffle"
    yield _use(("hand_size",), file.hand_size != 1, not deal.all, Message("idle-displaced", key="deal.all"))
    yield _use(("deal", "holder"), deal.holder != "always", deal.first == "holder", _needs('deal.first = "holder"'))
    yield _use(("deal", "later_first"), deal.later_first != "same rule", is_match, in_match)
    yield _use(("deal", "exchange"), deal.exchange, is_match, in_match)
    yield _use(("deal", "exchange_highest"), deal.exchange_highest, deal.exchange, _needs("deal.exchange"))
    yield _use(("score", "by_place"), score.by_place, is_match, in_match)
    by_cards = Message("idle-displaced", key="score.by_place") if is_match else in_match
    yield _use(("score", "to"), score.to != "holder", is_match and not score.by_place, by_cards)
    yield _use(("score", "take_off"), score.take_off, is_match and not score.by_place, by_cards)
    yield _use(("score", "each_face_once"), score.each_face_once, counts_points, in_match)
    for key, card in file.cards.items():
        yield _use(("cards", key, "points"), card.points != 1, counts_points, in_match)


def _climbing(file: GameFile) -> Iterator[Use]:
    turn = file.turn
    yield _use(("turn", "pass_locks"), turn.pass_locks, turn.tricks, _needs("turn.tricks = true"))
    yield _use(("turn", "follow_with"), turn.follow_with != "same size", file.plays, _needs("[plays]"))
    for name, play in file.plays.items():
        yield _use(("plays", name, "each"), play.each != 1, play.run, _needs(f"plays.{name}.run"))
        yield _use(
            ("plays", name, "beats_when"), play.beats_when != "always", play.beats, _needs(f"plays.{name}.beats")
        )
        yield from _order(file, ("plays", name, "effects"), play.effects)
    for name, trigger in file.after_laying.items():
        yield _use(("after_laying", name), True, trigger.effects, Message("idle-empty-trigger"))
        yield from _order(file, ("after_laying", name, "effects"), trigger.effects)


def _conditions(file: GameFile) -> Iterator[str | None]:
    yield file.turn.match
    yield from (trigger.when for trigger in file.triggers.values())
    yield from (rule.when for rule in file.after_laying.values())
    yield from (play.beats_when for play in file.plays.values())
    yield from (text for effect in _effects(file, file.cards) for text in (effect.when, effect.cards, effect.until))
    yield file.turn.jump_in.lay if file.turn.jump_in else None
    for card in file.cards.values():
        yield from (card.match, card.unless_holding, card.answers_when)
        if card.then:
            yield from (*card.then.lay, card.then.further, card.then.when)


def _order(file: GameFile, key: KeyPath, effects: list[Effect]) -> Iterator[Use]:
    for action in [effect.do for effect in effects if effect.do in ("flip_order", "descending")]:
        looked_at = any(_LOOKS_AT_ORDER.search(text or "") for text in _conditions(file))
        why = Message("idle-order")
        yield _use(key, True, looked_at, why, str(action))


def _lays_again(file: GameFile) -> bool:
    """Whether one player can set off two cards before the next player's turn."""
    thens = [card.then for card in file.cards.values() if card.then]
    extra_turn = any(effect.do == "extra_turn" for effect in _every_effect(file))
    return extra_turn or any(then.acts or (then.who == "self" and then.fallback == "usual turn") for then in thens)


def _card(file: GameFile, key: str, card: Card) -> Iterator[Use]:
    here = ("cards", key)
    for other in card.answers:
        why = Message("idle-answered-sets-none", line=f"cards.{other}.effects = [{{ penalty = 2 }}]")
        yield _use((*here, "answers"), True, _penalties(file, [other]), why, other)
    for other in card.blocks if isinstance(card.blocks, list) else []:
        stops = _effects(file, [other]) or (other in file.cards and file.cards[other].then)
        yield _use((*here, "blocks"), True, stops, Message("idle-nothing-to-block"), other)
    why = Message("idle-answers-none", line="answers = [...]")
    yield _use((*here, "answers_when"), card.answers_when != "always", card.answers, why)
    if any(effect.adds for effect in card.effects):
        # A challenge and stacking can be house rules of one game only if both write the same effect.
        has_use = (
            card.answers
            or card.challenge
            or any(one.copies for one in file.cards.values())
            or len(_penalties(file, [key])) > 1
            or _lays_again(file)
        )
        why = Message("idle-answers-none", line=f'answers = ["{key}"]')
        yield _use((*here, "effects"), True, has_use, why, "adds")
    yield from _order(file, (*here, "effects"), card.effects)
    match = card.match or file.turn.match or ""
    why = Message("idle-only-an-answer")
    yield _use(
        (*here, "unless_holding"), card.unless_holding, match.strip().casefold() != "never" or card.challenge, why
    )
    if then := card.then:
        why = Message("idle-one-follower")
        yield _use((*here, "then", "further"), then.further != "always", then.is_run, why)
        acts = then.acts is True or _effects(file, file.cards)
        yield _use((*here, "then", "acts"), then.acts, acts, Message("idle-no-effect"))
