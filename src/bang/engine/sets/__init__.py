"""One package for each set of cards and characters."""
