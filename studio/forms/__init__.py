"""Controls for every key of a game file, made from its schema."""
