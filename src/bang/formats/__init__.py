"""The formats that users write and store: positions, saved games and case files."""
