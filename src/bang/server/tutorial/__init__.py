"""The guided first game: `script` is its story, and `guide` keeps a table to it."""
