"""A module for each study. The registry finds them here."""
