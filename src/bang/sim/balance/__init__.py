"""Win rates when one bot plays every seat. docs/balance.md has the method."""
