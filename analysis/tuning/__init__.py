"""Searching for settings that meet a designer's targets."""
