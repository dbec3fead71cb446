"""The compiled engine. It knows tables and steps, and no game."""
