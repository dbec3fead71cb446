"""The steps of reading a card list: names, headings, columns and rows."""
