"""Judging figures and game files, which gives findings."""
