### The review of a finished game: a chart of each side's chances, and one player's mistakes.

review-waiting = Waiting for the review to begin…
review-working = Going over every move…
review-failed = The review could not be made.

## The chart. $side is a side's name, and $percent a whole number.

review-chart-about = Each side's chance to win, with all cards and roles known.
review-chart = Each side's chances
review-percent = { $percent }%
review-chance = { $side } { $percent }%
review-turn = Turn { $turn }
review-end = The end
# $when is review-turn or review-end, and $chances a list of review-chance.
review-reading = { $when }: { $chances }
review-key-out = A player is eliminated
review-key-mistake = A costly move
review-as-table = The chart as a table
review-column-when = When
review-column-out = Eliminated

## Mistakes. $name is the player, and $move the words on a move's button.

review-mistakes = Costliest moves: { $name }
review-no-seat = Choose a player to see their costliest moves.
review-none =
    { $count ->
        [0] This player had no real choice to make, so there is nothing to judge.
        [one] No clear mistake was found in the one real choice.
       *[other] No clear mistake was found in { $count } real choices.
    }
review-method = Each move is judged only on what the player could know then. Close calls are left out.
review-played = Played: { $move }
review-better = Better: { $move }
review-better-unplayed = Better: hold it back this turn
# $points are percentage points.
review-cost =
    { $points ->
        [one] Cost about { $points } point of the chance to win
       *[other] Cost about { $points } points of the chance to win
    }
