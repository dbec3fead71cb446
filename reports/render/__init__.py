"""Drawing a page in a terminal, as HTML or as Markdown."""
