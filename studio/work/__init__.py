"""What goes on in the background while the page stays live."""
