"""A plain, slow interpreter of the whole vocabulary, which shares nothing with the engine but the parsed game file.

It follows a recorded game with cards of its own, and objects to any seat, option or draw that the rules do not give.
"""

from support.referee.rounds import Referee

__all__ = ["Referee"]
