### The browser's game screen.

table-close = Close
table-card-label =
    { $suit ->
        [H] { $name }, { $rank } of hearts
        [D] { $name }, { $rank } of diamonds
        [C] { $name }, { $rank } of clubs
       *[S] { $name }, { $rank } of spades
    }
