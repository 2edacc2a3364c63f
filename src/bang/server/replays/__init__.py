"""Games that are over: replays, files, going on, and the list of a browser's games."""
