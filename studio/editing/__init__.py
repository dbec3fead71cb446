"""Changing a game file: its text, what that means, and the draft that holds it until it is saved."""
