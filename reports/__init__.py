"""From tables to words, charts and files."""
