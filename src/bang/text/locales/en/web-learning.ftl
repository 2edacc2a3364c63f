### The ways to hints and to the rules. What they show is fetched when it is opened.

advice-button = Hint
advice-button-move = Hint: suggest a move
advice-button-roles = Hint: who is who?
advice-roles-title = Who is who?
error-hints-off = Hints are only for ordinary games in which you are alone with bots.
reference-title = Rules
reference-open = Rules, cards and characters
reference-loading = Fetching the rules…
access-key-hint = Show or hide a hint.
access-key-roles = See what the hidden roles seem to be.
