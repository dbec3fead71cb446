"""Logs of real games, as people keep them."""
