"""Swap-one-seat ratings of one bot in a field of another. docs/arena.md has the method."""
