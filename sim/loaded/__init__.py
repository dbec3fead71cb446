"""A game as it was loaded: its layers, and which of its assumptions still hold."""
