"""From a game file to arrays of outcomes."""
