"""A game's rules, and a replay, in words."""
