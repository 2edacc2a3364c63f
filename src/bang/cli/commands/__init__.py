"""One module per subcommand, with a function `command`.

All of them are imported on every start, so each imports what is heavy inside its functions.
"""
