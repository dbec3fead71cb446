"""The parts of the balance report."""
