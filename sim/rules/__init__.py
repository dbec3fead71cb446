"""Reading and checking game files."""
