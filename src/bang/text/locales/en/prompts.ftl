### What is asked, who is waited for, warnings, and the ending.

## For the seat that is asked. $count is how many answers, cards or life points are owed,
## $life is the seat's life, and $left is what a hit would leave of it.

prompt-play = Your turn. Play a card, or end the turn.
prompt-draw = Your turn. Where does your first card come from?
prompt-draw-jesse-jones = Your turn. Draw as usual, or steal your first card from a hand?
prompt-draw-pedro-ramirez = Your turn. Draw as usual, or take your first card from the discard pile?
prompt-shot =
    { $left ->
        [0] { $attacker } shoots you. You need { $count } Missed!, or lose your last life.
       *[other] { $attacker } shoots you. You need { $count } Missed!, or drop to { $left } life.
    }
prompt-shot-gatling =
    { $left ->
        [0] { $attacker } fires a Gatling. You need { $count } Missed!, or lose your last life.
       *[other] { $attacker } fires a Gatling. You need { $count } Missed!, or drop to { $left } life.
    }
prompt-indians =
    { $left ->
        [0] { $attacker } plays Indians! Give up a BANG!, or lose your last life.
       *[other] { $attacker } plays Indians! Give up a BANG!, or drop to { $left } life.
    }
prompt-duel =
    { $left ->
        [0] You are in a Duel with { $attacker }. Fire a BANG!, or lose your last life.
       *[other] You are in a Duel with { $attacker }. Fire a BANG!, or drop to { $left } life.
    }
prompt-dying =
    { $count ->
        [one] You are dying. You need a Beer to stay in the game.
       *[other] You are dying. You need { $count } Beers to stay in the game.
    }
prompt-dying-ability = You are dying. You need to regain { $count } life to stay in the game.
prompt-dying-two-left = You are dying, and with two players left no Beer can save you.
prompt-pay =
    { $count ->
        [one] Discard one more card to pay for { $cause }'s ability.
       *[other] Discard { $count } cards to pay for { $cause }'s ability.
    }
prompt-discard =
    { $count ->
        [one] You hold too many cards for your { $life } life. Discard one.
       *[other] You hold too many cards for your { $life } life. Discard { $count }.
    }
prompt-pick = Pick a card.
prompt-pick-general-store = The General Store is open. Take one card.
prompt-pick-kit-carlson =
    { $count ->
        [one] Keep one more card. The other goes back on the deck.
       *[other] Keep { $count } of these cards. The last goes back on the deck.
    }
prompt-pick-barrel = Choose the card that counts for your Barrel. A heart is as good as a Missed! card.
prompt-pick-jourdonnais = Choose the card that counts. A heart is as good as a Missed! card.
prompt-pick-jail = Choose the card that counts for Jail. Only a heart saves your turn.
prompt-pick-dynamite = Choose the card that counts for the Dynamite. 2♠ to 9♠ costs you 3 life.
prompt-top = You are out. Choose which card tops the discard pile, where Pedro Ramirez may take it.

## For everyone else. $actor is asked, and $target is the attacker.

waiting-play = Waiting for { $actor } to play
waiting-draw = Waiting for { $actor } to draw
waiting-shot =
    { $you ->
        [target] Waiting for { $actor } to answer your shot
       *[neither] Waiting for { $actor } to answer { $target }'s shot
    }
waiting-indians =
    { $you ->
        [target] Waiting for { $actor } to answer your Indians!
       *[neither] Waiting for { $actor } to answer { $target }'s Indians!
    }
waiting-duel =
    { $you ->
        [target] Waiting for { $actor } in the Duel with you
       *[neither] Waiting for { $actor } in the Duel with { $target }
    }
waiting-dying = Waiting for { $actor }, who is dying
waiting-pay = Waiting for { $actor } to pay
waiting-discard = Waiting for { $actor } to discard
waiting-pick = Waiting for { $actor } to pick a card
waiting-top = Waiting for { $actor } to choose the top discard

## Before a move that is legal but plainly a slip

slip-beer-full-life = You are at full life, so the Beer would be wasted.
slip-beer-two-left = With two players left, the Beer would do nothing.
slip-ability-full-life = You are at full life, so you would pay two cards for nothing.
slip-dying-with-beer = You would be eliminated while holding the Beer to save you.
slip-dying-with-ability = You would be eliminated, though your ability can save you.
slip-lethal-with-answer = This would take your last life, and you hold a card that answers it.
slip-lethal-with-check = This would take your last life, and a heart could still save you.
slip-too-few-answers = One card will not stop this shot, and you have no second.

## The ending. $you is "won", "lost" or "watched"; $winners is a list of $count names.

ending-law =
    { $you ->
        [won] You win! The law prevails: victory for { $winners }.
        [lost] You lose. The law prevails: victory for { $winners }.
       *[watched] The law prevails: victory for { $winners }.
    }
ending-outlaws =
    { $you ->
        [won] You win! The Outlaws take the town: victory for { $winners }.
        [lost] You lose. The Outlaws take the town: victory for { $winners }.
       *[watched] The Outlaws take the town: victory for { $winners }.
    }
ending-renegade =
    { $you ->
        [won] You win! You are the last one standing.
        [lost] You lose. The Renegade, { $winners }, is the last one standing.
       *[watched] The Renegade, { $winners }, is the last one standing.
    }
