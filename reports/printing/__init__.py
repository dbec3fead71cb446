"""A game as cards on paper."""
