"""Looking back on a finished game: each side's chances, and one seat's mistakes. Internal."""
