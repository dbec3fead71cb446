"""From outcomes to estimates, findings and experiments."""
