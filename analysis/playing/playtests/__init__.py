"""What real games show, with simulated games of the same rules to hold them against."""
