"""Sizes past which input is refused. docs/limits.md lists them for users."""

MAX_PLAYERS = 10
MAX_FACES = 256
MAX_CARDS = 1024
MAX_TURNS = 1_000_000
MAX_GAMES = 10_000_000_000
MAX_SEED = 2**63 - 2
MAX_SETUPS = 10_000  # in one sweep
MAX_REFILLS = 20
MAX_RUN = 20  # the largest number that `then.count` takes
MAX_ROUNDS = 1000  # in a match, which also stops at MAX_TURNS in all
MAX_SITUATIONS = 64  # that the counts in a game's conditions tell apart
MAX_SKIPS = 32  # that can wait at once, and that one player can owe
MAX_GUARDS = 8  # cards with `unless_holding`
MAX_PLAY_KINDS = 16
MAX_PLAY_SIZE = 20  # cards
MAX_PLAYS = 20_000  # different ones that a deck can make
MAX_PLAY_ROWS = 1000  # for each kind and size of play, the most that have one top card; added up
MAX_PLACES = 3
MAX_TOPS = 512  # faces, and faces with a named colour, that can lie on top
MAX_STEPS = 1024  # distinct steps that all the effects of a game compile to
MAX_LAID_IN_TURN = 2048  # twice the largest deck: a longer turn is effects feeding each other
MAX_TOML_BYTES = 256 * 1024
MAX_SHEET_BYTES = 5 * 1024 * 1024
MAX_PLAYTESTS = 1000  # in one log
