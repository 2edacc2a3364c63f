"""The rules. No I/O, no clock and no sentences; docs/architecture.md explains the parts."""
