"""The reasoning that `normal` and `hard` share. docs/bots.md explains it."""
