### Moves, as the words on a button or in a menu.
###
### $card is the card spent or picked, and $as the card that it stands in for. $laid lies on the
### table of $target, and $you is "target" when that is the reader's own.

move-end = End turn
move-draw = Draw from the deck
move-draw-hand = Steal from { $target }
move-draw-discard = Take { $card } from the discard pile
move-discard = Discard { $card }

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
move-aim = { $card } at { $target }
move-aim-as = { $card } as { $as } at { $target }
move-aim-duel = Duel with { $target }
move-aim-jail =
    { $you ->
        [target] Jail yourself
       *[neither] Jail { $target }
    }
move-take-hand = { $card } on { $target }'s hand
move-take-table =
    { $you ->
        [target] { $card } on your own { $laid }
       *[neither] { $card } on { $target }'s { $laid }
    }

## Powers

move-use = Use { $card }
move-use-barrel = Try your Barrel
move-ability = Use your ability
move-ability-jourdonnais = Try your built-in Barrel
move-ability-sid-ketchum = Trade 2 cards for 1 life

## Answers

move-answer-shot = Play { $card }
move-answer-indians = Give up a { $card }
move-answer-duel = Fire a { $card }
move-answer-dying = Drink a { $card }
move-answer-as = Play { $card } as { $as }
move-pass-shot = Take the hit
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
