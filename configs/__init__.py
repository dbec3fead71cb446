"""The shipped game files and studies. Data only."""
