"""The few situations into which some conditions sort all counts, such as hands of one card and larger hands."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from fairdeck.sim.engine.codes import IS_COUNTED, Counter
from fairdeck.sim.engine.layout import LOOKUP
from fairdeck.sim.errors import KeyFault
from fairdeck.sim.limits import MAX_SITUATIONS
from fairdeck.sim.messages import Message
from fairdeck.sim.rules.conditions import ALWAYS, Condition, Counted, Has, Joined, Not, is_of_situation
from fairdeck.sim.rules.faces import Face

Truths = NDArray[np.bool_]
EVERY_SITUATION = 2**MAX_SITUATIONS - 1


def _counter(test: Condition) -> Counter:
    return Counter[test.count.upper().replace(" ", "_")] if isinstance(test, Counted) else Counter.DRAWN


def _by_value(test: Condition, faces: Sequence[Face]) -> list[bool]:
    if isinstance(test, Counted):
        return list(map(test.holds, range(IS_COUNTED)))
    assert isinstance(test, Has)
    drawn = [False, *(face.get(test.attribute) in test.values for face in faces)]
    return drawn + [False] * (IS_COUNTED - len(drawn))


class Situations:
    def __init__(self, tests: Iterable[Condition], faces: Sequence[Face], key: str) -> None:
        """`key` is to blame if there are too many."""
        self.lookup, self.count = np.zeros(LOOKUP[1], LOOKUP[0]), 1
        self._truths: dict[Condition, Truths] = {}
        counting = list(dict.fromkeys(filter(is_of_situation, tests)))
        for counter in dict.fromkeys(map(_counter, counting)):
            own = [test for test in counting if _counter(test) == counter]
            kinds, kind_of = np.unique([_by_value(test, faces) for test in own], axis=1, return_inverse=True)
            if self.count * kinds.shape[1] > MAX_SITUATIONS:
                raise KeyFault(key, Message("conditions-too-many-counts", most=MAX_SITUATIONS))
            self.lookup[counter] = [*(self.count * kind_of.ravel()), True]
            self._truths = {test: np.tile(truths, kinds.shape[1]) for test, truths in self._truths.items()}
            self._truths |= {test: np.repeat(truths, self.count) for test, truths in zip(own, kinds, strict=True)}
            self.count *= kinds.shape[1]

    def holds(self, condition: Condition) -> Truths:
        """By situation, for a condition that looks at nothing else."""
        match condition:
            case Joined(word, parts):
                each = list(map(self.holds, parts))
                return np.asarray(np.all(each, axis=0) if word == "and" else np.any(each, axis=0))
            case Not(part):
                return ~self.holds(part)
        return self._truths.get(condition, np.full(self.count, condition == ALWAYS))


def as_bits(truths: Truths) -> int:
    return EVERY_SITUATION if truths.all() else sum(1 << number for number in np.flatnonzero(truths).tolist())
