"""Card lists, as people keep them. reading.py takes one through its headings, columns, names and rows."""
