"""Sets of faces, a bit each. Their length is known when a kernel compiles, so these loops vanish."""

import numpy as np

from fairdeck.sim.engine.jit import inline, integer
from fairdeck.sim.engine.layout import Array, FaceSet
from fairdeck.sim.engine.machine import count_bits, highest_bit, lowest_bit, nth_bit, pick


@inline
def _word_of(faces: FaceSet, face: int) -> int:
    return (face >> 6) & (len(faces) - 1)


@inline
def has(faces: FaceSet, face: int) -> int:
    return integer(faces[_word_of(faces, face)] >> np.uint64(face & 63)) & 1


@inline
def add(faces: FaceSet, face: int) -> None:
    faces[_word_of(faces, face)] |= np.uint64(1 << (face & 63))


@inline
def remove_if(faces: FaceSet, face: int, condition: bool) -> None:
    word = faces[_word_of(faces, face)]
    faces[_word_of(faces, face)] = pick(condition, word & ~np.uint64(1 << (face & 63)), word)


@inline
def clear(faces: FaceSet) -> None:
    for word in range(len(faces)):
        faces[word] = 0


@inline
def keep_only(faces: FaceSet, kept: FaceSet) -> None:
    for word in range(len(faces)):
        faces[word] &= kept[word]


@inline
def remove_all(faces: FaceSet, removed: FaceSet) -> None:
    for word in range(len(faces)):
        faces[word] &= ~removed[word]


@inline
def count_shared(first: FaceSet, second: FaceSet) -> int:
    shared = 0
    for word in range(len(first)):
        shared += count_bits(first[word] & second[word])
    return shared


@inline
def count_shared_without(first: FaceSet, second: FaceSet, face: int, condition: bool) -> int:
    """As count_shared, but `face` does not count if `condition` holds."""
    shared = 0
    for word in range(len(first)):
        left_out = np.uint64(condition & (word == _word_of(first, face))) << np.uint64(face & 63)
        shared += count_bits(first[word] & ~left_out & second[word])
    return shared


@inline
def count(faces: FaceSet) -> int:
    return count_shared(faces, faces)


@inline
def nth(faces: FaceSet, n: int) -> int:
    """It finds the word by arithmetic, since no processor can guess which it is."""
    word = passed = so_far = 0
    for earlier in range(len(faces) - 1):
        so_far += count_bits(faces[earlier])
        word, passed = word + (n >= so_far), passed + count_bits(faces[earlier]) * (n >= so_far)
    return 64 * word + nth_bit(faces[word], n - passed)


@inline
def first(faces: FaceSet) -> int:
    return lowest_bit(faces[0]) if len(faces) == 1 else nth(faces, 0)


@inline
def last(faces: FaceSet) -> int:
    return highest_bit(faces[0]) if len(faces) == 1 else nth(faces, count(faces) - 1)


@inline
def count_below(faces: FaceSet, face: int) -> int:
    below = count_bits(faces[_word_of(faces, face)] & ~(~np.uint64(0) << np.uint64(face & 63)))
    for word in range(_word_of(faces, face)):
        below += count_bits(faces[word])
    return below


@inline
def keep_lowest(faces: FaceSet, rank: Array) -> None:
    lowest = 255
    for n in range(count(faces)):
        lowest = min(lowest, rank[nth(faces, n)])
    for n in range(count(faces) - 1, -1, -1):
        remove_if(faces, nth(faces, n), rank[nth(faces, n)] > lowest)
