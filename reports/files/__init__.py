"""Writing results to a folder, and reading them back."""
