### Moves, as the words on a button or in a menu.
###
### $card is the card spent or picked, and $as the card that it stands in for. $laid lies on the
### table of $target, and $you is "target" when that is the reader's own.

move-end = End turn
move-draw = Draw from the deck
move-draw-hand = Steal from { $target }
move-draw-discard = Take { $card } from the discard pile
move-draw-discards = Draw from the discard pile
move-draw-table =
    { $you ->
        [target] Take back your own { $laid }
       *[neither] Take { $target }'s { $laid }
    }
move-discard = Discard { $card }
move-bury = Put { $card } on the deck

## In one's own turn

move-play = Play { $card }
move-play-weapon = Play { $card } (range { $range })
move-play-beer = Drink a Beer
move-play-saloon = Saloon: everyone heals
move-play-stagecoach = Stagecoach: draw 2
move-play-wells-fargo = Wells Fargo: draw 3
move-play-gatling = Gatling at everyone
move-play-indians = Indians! against everyone
move-play-dynamite = Light the Dynamite
move-play-green = Lay down { $card }
# $move is another of these labels, whose card costs $count more hand cards.
move-with-cost =
    { $count ->
        [one] { $move } (costs a card)
       *[other] { $move } (costs { $count } cards)
    }
move-aim = { $card } at { $target }
move-aim-as = { $card } as { $as } at { $target }
move-aim-duel = Duel with { $target }
move-aim-jail =
    { $you ->
        [target] Jail yourself
       *[neither] Jail { $target }
    }
move-aim-tequila =
    { $you ->
        [target] Tequila for yourself
       *[neither] Tequila for { $target }
    }
move-take-hand = { $card } on { $target }'s hand
move-take-table =
    { $you ->
        [target] { $card } on your own { $laid }
       *[neither] { $card } on { $target }'s { $laid }
    }

## Powers. $card may also be an event or a character here, and in move-aim and move-take above.

move-use = Use { $card }
move-use-barrel = Try your Barrel
move-use-howitzer = Howitzer at everyone
move-use-canteen = Canteen: regain 1 life
move-use-pony-express = Pony Express: draw 3
move-ability = Use your ability
move-ability-jourdonnais = Try your built-in Barrel
move-ability-sid-ketchum = Trade 2 cards for 1 life
move-ability-chuck-wengam = Trade 1 life for 2 cards
move-ability-jose-delgado = Trade a blue card for 2 cards
move-ability-uncle-will = Play a card as a General Store
move-aim-doc-holyday = Shoot { $target } for 2 cards
move-aim-sniper = Sniper shot at { $target }
move-aim-blood-brothers = Give 1 life to { $target }
move-event-hard-liquor = Regain 1 life and draw nothing
move-event-new-identity = Become { $character }

## Other choices. $character is a character's name, $word a colour or suit, $count a number of cards.

move-copy = Copy { $character }
move-copy-player = Copy { $character } ({ $target })
move-choose-hand = A card from { $target }'s hand
move-choose-table = { $target }'s { $laid }
move-give = Give { $card } to { $target }
move-call = Call { $word }
move-exchange = Swap { $card }
move-pass-exchange =
    { $count ->
        [0] Keep your hand
        [one] Done: draw a card
       *[other] Done: draw { $count } cards
    }
move-pass-offer = Decline
move-pass-hard-liquor = Draw as usual
move-pass = Pass

## Answers

move-answer-shot = Play { $card }
move-answer-indians = Give up a { $card }
move-answer-duel = Fire a { $card }
move-answer-dying = Drink a { $card }
move-answer-as = Play { $card } as { $as }
move-pass-shot = Take the hit
move-pass-ricochet = Lose the card
move-pass-russian-roulette = Lose 2 life
move-pass-indians = Take the hit
move-pass-duel = Lose the Duel
move-pass-dying = Be eliminated

## Picks. For a check, $card is only a rank and suit.

move-pick = Take { $card }
move-keep = Keep { $card }
move-top = Leave { $card } on top
move-count-barrel =
    { $result ->
        [match] { $card }: the Barrel holds
       *[no-match] { $card }: the Barrel is no help
    }
move-count-jourdonnais =
    { $result ->
        [match] { $card }: duck in time
       *[no-match] { $card }: fail to duck
    }
move-count-jail =
    { $result ->
        [match] { $card }: break out of Jail
       *[no-match] { $card }: miss the turn
    }
move-count-dynamite =
    { $result ->
        [match] { $card }: the Dynamite explodes
       *[no-match] { $card }: the Dynamite moves on
    }
move-count-vendetta =
    { $result ->
        [match] { $card }: take another turn
       *[no-match] { $card }: the turn is over
    }
