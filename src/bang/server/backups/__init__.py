"""Backups, which are SQLite databases of the server's own schema. See docs/backup.md."""
