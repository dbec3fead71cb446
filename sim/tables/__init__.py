"""Turning checked rules into the tables that the engine reads."""
