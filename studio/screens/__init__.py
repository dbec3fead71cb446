"""A module for each screen, whose `build` gives its parts; and the pieces that several screens share."""
