### What happened, one sentence per event.
###
### $actor is the seat that the event is about and $target the second party. $you says which of
### them is reading: "actor", "target" or "neither". $card is one card and $cards a list of $count.

story-turn =
    { $you ->
        [actor] Your turn.
       *[neither] { $actor }'s turn.
    }
story-skip =
    { $you ->
        [actor] You miss this turn.
       *[neither] { $actor } misses this turn.
    }
story-reshuffle = The discard pile is shuffled into a new deck.
story-over =
    { $side ->
        [law] The law wins.
        [outlaws] The Outlaws win.
        [deputy] The Deputy wins.
        [outlaw] The Outlaw wins.
       *[renegade] The Renegade wins.
    }

## Drawing

story-deal =
    { $you ->
        [actor] You are dealt { $cards }.
       *[neither] { $actor } is dealt { $cards }.
    }
story-draw =
    { $you ->
        [actor] You draw { $cards }.
       *[neither] { $actor } draws { $cards }.
    }
story-draw-hidden =
    { $count ->
        [one] { $actor } draws a card.
       *[other] { $actor } draws { $count } cards.
    }
story-draw-discard =
    { $you ->
        [actor] You take { $cards } from the discard pile.
       *[neither] { $actor } takes { $cards } from the discard pile.
    }
story-reward =
    { $you ->
        [actor] You collect the bounty: { $cards }.
       *[neither] { $actor } collects the bounty: { $cards }.
    }
story-reward-hidden =
    { $count ->
        [one] { $actor } collects a bounty of one card.
       *[other] { $actor } collects a bounty of { $count } cards.
    }
story-show =
    { $you ->
        [actor] You show { $card }.
       *[neither] { $actor } shows { $card }.
    }
story-peek =
    { $you ->
        [actor] You look at { $cards }.
       *[neither] { $actor } looks at { $cards }.
    }
story-peek-hidden =
    { $count ->
        [one] { $actor } looks at the top card.
       *[other] { $actor } looks at the top { $count } cards.
    }
story-keep =
    { $you ->
        [actor] You keep { $cards }.
       *[neither] { $actor } keeps { $cards }.
    }
story-keep-hidden =
    { $count ->
        [one] { $actor } keeps one.
       *[other] { $actor } keeps { $count }.
    }
story-put-back =
    { $you ->
        [actor] You put back { $cards }.
       *[neither] { $actor } puts back { $cards }.
    }
story-reveal-discard =
    { $you ->
        [actor] You pick up { $cards } from the discard pile.
       *[neither] { $actor } picks up { $cards } from the discard pile.
    }
story-give =
    { $you ->
        [actor] You give { $cards } to { $target }.
        [target] { $actor } gives you { $cards }.
       *[neither] { $actor } gives { $cards } to { $target }.
    }
story-give-hidden = { $actor } gives { $target } a card.
story-reveal =
    { $you ->
        [actor] You turn up { $cards }.
       *[neither] { $actor } turns up { $cards }.
    }
story-reveal-store = The store offers { $cards }.
story-pick =
    { $you ->
        [actor] You take { $cards }.
       *[neither] { $actor } takes { $cards }.
    }
story-pick-top =
    { $you ->
        [actor] You leave { $cards } on top of the discard pile.
       *[neither] { $actor } leaves { $cards } on top of the discard pile.
    }

## Playing. $as is the card that another stands in for.

story-play =
    { $you ->
        [actor] You play { $card }.
       *[neither] { $actor } plays { $card }.
    }
story-play-at =
    { $you ->
        [actor] You play { $card } on { $target }.
        [target] { $actor } plays { $card } on you.
       *[neither] { $actor } plays { $card } on { $target }.
    }
story-play-self =
    { $you ->
        [actor] You play { $card } on yourself.
       *[neither] { $actor } plays { $card } on their own table.
    }
story-play-as =
    { $you ->
        [actor] You shoot { $target }, using { $card } as a { $as } card.
        [target] { $actor } shoots you, using { $card } as a { $as } card.
       *[neither] { $actor } shoots { $target }, using { $card } as a { $as } card.
    }
story-play-table =
    { $you ->
        [actor] You put { $card } in play.
       *[neither] { $actor } puts { $card } in play.
    }
story-play-weapon =
    { $you ->
        [actor] You take up { $card }, range { $range }.
       *[neither] { $actor } takes up { $card }, range { $range }.
    }
story-play-bang =
    { $you ->
        [actor] You shoot { $target }.
        [target] { $actor } shoots you.
       *[neither] { $actor } shoots { $target }.
    }
story-play-duel =
    { $you ->
        [actor] You challenge { $target } to a Duel.
        [target] { $actor } challenges you to a Duel.
       *[neither] { $actor } challenges { $target } to a Duel.
    }
story-play-jail =
    { $you ->
        [actor] You put { $target } in Jail.
        [target] { $actor } puts you in Jail.
       *[neither] { $actor } puts { $target } in Jail.
    }
story-play-gatling =
    { $you ->
        [actor] You fire a Gatling at everyone.
       *[neither] { $actor } fires a Gatling at everyone.
    }
story-play-indians =
    { $you ->
        [actor] You play Indians! against everyone.
       *[neither] { $actor } plays Indians! against everyone.
    }
story-play-dynamite =
    { $you ->
        [actor] You light the Dynamite.
       *[neither] { $actor } lights the Dynamite.
    }
story-use =
    { $you ->
        [actor] You use { $card }.
       *[neither] { $actor } uses { $card }.
    }
story-use-at =
    { $you ->
        [actor] You use { $card } on { $target }.
        [target] { $actor } uses { $card } on you.
       *[neither] { $actor } uses { $card } on { $target }.
    }
story-use-ability =
    { $you ->
        [actor] You use your ability.
       *[neither] { $actor } uses their ability.
    }
story-use-sid-ketchum =
    { $you ->
        [actor] You trade cards for life.
       *[neither] { $actor } trades cards for life.
    }
story-use-doc-holyday =
    { $you ->
        [actor] You trade cards for a shot at { $target }.
        [target] { $actor } trades cards for a shot at you.
       *[neither] { $actor } trades cards for a shot at { $target }.
    }
story-use-uncle-will =
    { $you ->
        [actor] You open a General Store.
       *[neither] { $actor } opens a General Store.
    }
# $character is a character's name.
story-copy =
    { $you ->
        [actor] You copy the ability of { $character }.
       *[neither] { $actor } copies the ability of { $character }.
    }
# $cause is a character or event from another package's set.
story-use-power =
    { $you ->
        [actor] You use the power of { $cause }.
       *[neither] { $actor } uses the power of { $cause }.
    }
story-use-power-at =
    { $you ->
        [actor] You use the power of { $cause } on { $target }.
        [target] { $actor } uses the power of { $cause } on you.
       *[neither] { $actor } uses the power of { $cause } on { $target }.
    }
# $actor is immune. $target played the card $cause.
story-immune =
    { $you ->
        [actor] It has no effect on you.
       *[neither] It has no effect on { $actor }.
    }
story-immune-card =
    { $you ->
        [actor] { $target } plays { $cause } on you, to no effect.
        [target] You play { $cause } on { $actor }, to no effect.
       *[neither] { $target } plays { $cause } on { $actor }, to no effect.
    }

## Answers

story-answer-duel =
    { $you ->
        [actor] You fire back with { $card }.
       *[neither] { $actor } fires back with { $card }.
    }
story-answer-indians =
    { $you ->
        [actor] You fend them off with { $card }.
       *[neither] { $actor } fends them off with { $card }.
    }
story-answer-as =
    { $you ->
        [actor] You play { $card } as a { $as } card.
       *[neither] { $actor } plays { $card } as a { $as } card.
    }
story-missed = The shot misses.

## Checks. Here $card is only a rank and suit.

story-check =
    { $you ->
        [actor] You turn up { $card }.
       *[neither] { $actor } turns up { $card }.
    }
story-check-barrel-match =
    { $you ->
        [actor] Your Barrel holds: { $card }.
       *[neither] { $actor }'s Barrel holds: { $card }.
    }
story-check-barrel-no-match =
    { $you ->
        [actor] Your Barrel is no help: { $card }.
       *[neither] { $actor }'s Barrel is no help: { $card }.
    }
story-check-jourdonnais-match =
    { $you ->
        [actor] You duck in time: { $card }.
       *[neither] { $actor } ducks in time: { $card }.
    }
story-check-jourdonnais-no-match =
    { $you ->
        [actor] You fail to duck: { $card }.
       *[neither] { $actor } fails to duck: { $card }.
    }
story-check-jail-match =
    { $you ->
        [actor] You turn up { $card } and break out of Jail.
       *[neither] { $actor } turns up { $card } and breaks out of Jail.
    }
story-check-jail-no-match =
    { $you ->
        [actor] You turn up { $card } and fail to break out of Jail.
       *[neither] { $actor } turns up { $card } and fails to break out of Jail.
    }
story-check-dynamite-match =
    { $you ->
        [actor] You turn up { $card }, and the Dynamite explodes!
       *[neither] { $actor } turns up { $card }, and the Dynamite explodes!
    }
story-check-dynamite-no-match =
    { $you ->
        [actor] You turn up { $card }: no explosion.
       *[neither] { $actor } turns up { $card }: no explosion.
    }
story-check-vendetta-match =
    { $you ->
        [actor] You turn up { $card } and take another turn.
       *[neither] { $actor } turns up { $card } and takes another turn.
    }
story-check-vendetta-no-match =
    { $you ->
        [actor] You turn up { $card }: no extra turn.
       *[neither] { $actor } turns up { $card }: no extra turn.
    }
story-move-dynamite =
    { $you ->
        [target] The Dynamite moves on to you.
       *[neither] The Dynamite moves on to { $target }.
    }
story-move =
    { $you ->
        [actor] You pass { $card } to { $target }.
        [target] { $actor } passes { $card } to you.
       *[neither] { $actor } passes { $card } to { $target }.
    }

## Life

story-hurt =
    { $you ->
        [actor] You lose { $count } life.
       *[neither] { $actor } loses { $count } life.
    }
story-hurt-shot =
    { $you ->
        [actor] You are hit and lose { $count } life.
       *[neither] { $actor } is hit and loses { $count } life.
    }
story-hurt-duel =
    { $you ->
        [actor] You lose the Duel and { $count } life.
       *[neither] { $actor } loses the Duel and { $count } life.
    }
story-hurt-indians =
    { $you ->
        [actor] You lose { $count } life to the raid.
       *[neither] { $actor } loses { $count } life to the raid.
    }
story-hurt-high-noon =
    { $you ->
        [actor] You lose { $count } life to High Noon.
       *[neither] { $actor } loses { $count } life to High Noon.
    }
story-hurt-russian-roulette =
    { $you ->
        [actor] You lose the Russian Roulette and { $count } life.
       *[neither] { $actor } loses the Russian Roulette and { $count } life.
    }
story-heal =
    { $you ->
        [actor] You regain { $count } life.
       *[neither] { $actor } regains { $count } life.
    }
story-eliminated =
    { $you ->
        [actor]
            { $role ->
                [sheriff] You are eliminated, and the town has no Sheriff.
                [deputy] You are eliminated, and were a Deputy.
                [outlaw] You are eliminated, and were an Outlaw.
                [one-of-two-renegades] You are eliminated, and were a Renegade.
               *[renegade] You are eliminated, and were the Renegade.
            }
       *[neither]
            { $role ->
                [sheriff] { $actor } is eliminated, and the town has no Sheriff.
                [deputy] { $actor } is eliminated, and was a Deputy.
                [outlaw] { $actor } is eliminated, and was an Outlaw.
                [one-of-two-renegades] { $actor } is eliminated, and was a Renegade.
               *[renegade] { $actor } is eliminated, and was the Renegade.
            }
    }

## Taking cards. $actor takes from $target.

story-take-table =
    { $you ->
        [actor] You take { $cards } from { $target }'s table.
        [target] { $actor } takes { $cards } from your table.
       *[neither] { $actor } takes { $cards } from { $target }'s table.
    }
story-take-hand =
    { $you ->
        [actor] You take { $cards } from { $target }'s hand.
        [target] { $actor } takes { $cards } from your hand.
       *[neither] { $actor } takes { $cards } from { $target }'s hand.
    }
story-take-hidden = { $actor } takes a card from { $target }'s hand.
story-take-self =
    { $you ->
        [actor] You pick up your own { $cards }.
       *[neither] { $actor } picks up their own { $cards }.
    }
story-panic-table =
    { $you ->
        [actor] You play Panic! and take { $cards } from { $target }'s table.
        [target] { $actor } plays Panic! and takes { $cards } from your table.
       *[neither] { $actor } plays Panic! and takes { $cards } from { $target }'s table.
    }
story-panic-hand =
    { $you ->
        [actor] You play Panic! and take { $cards } from { $target }'s hand.
        [target] { $actor } plays Panic! and takes { $cards } from your hand.
       *[neither] { $actor } plays Panic! and takes { $cards } from { $target }'s hand.
    }
story-panic-hidden = { $actor } plays Panic! and takes a card from { $target }'s hand.
story-panic-self =
    { $you ->
        [actor] You play Panic! and pick up your own { $cards }.
       *[neither] { $actor } plays Panic! and picks up their own { $cards }.
    }
story-inherit =
    { $you ->
        [actor] You inherit { $cards } from { $target }.
        [target] { $actor } inherits { $cards } from you.
       *[neither] { $actor } inherits { $cards } from { $target }.
    }
story-inherit-hidden =
    { $count ->
        [one] { $actor } inherits a card from { $target }'s hand.
       *[other] { $actor } inherits { $count } cards from { $target }'s hand.
    }

## Losing cards. $actor loses them; for Cat Balou, $target played it.

story-discard =
    { $you ->
        [actor] You discard { $cards }.
       *[neither] { $actor } discards { $cards }.
    }
story-discard-replaced =
    { $you ->
        [actor] You drop { $cards }.
       *[neither] { $actor } drops { $cards }.
    }
story-discard-eliminated =
    { $you ->
        [actor] You leave behind { $cards }.
       *[neither] { $actor } leaves behind { $cards }.
    }
story-discard-penalty =
    { $you ->
        [actor] For eliminating a Deputy, you lose { $cards }.
       *[neither] For eliminating a Deputy, { $actor } loses { $cards }.
    }
story-cat-balou-table =
    { $you ->
        [actor] { $target } plays Cat Balou, and you lose { $cards } from your table.
        [target] You play Cat Balou, and { $actor } loses { $cards } from the table.
       *[neither] { $target } plays Cat Balou, and { $actor } loses { $cards } from the table.
    }
story-cat-balou-hand =
    { $you ->
        [actor] { $target } plays Cat Balou, and you lose { $cards } from your hand.
        [target] You play Cat Balou, and { $actor } loses { $cards } from hand.
       *[neither] { $target } plays Cat Balou, and { $actor } loses { $cards } from hand.
    }
story-cat-balou-self =
    { $you ->
        [actor] You play Cat Balou to be rid of { $cards }.
       *[neither] { $actor } plays Cat Balou to be rid of { $cards }.
    }
# $cause is the card, character or event that takes them.
story-lose-table =
    { $you ->
        [actor] You lose { $cards } from your table to { $cause }.
       *[neither] { $actor } loses { $cards } from the table to { $cause }.
    }
story-lose-hand =
    { $you ->
        [actor] You lose { $cards } from your hand to { $cause }.
       *[neither] { $actor } loses { $cards } from hand to { $cause }.
    }
story-bury =
    { $you ->
        [actor] You put { $cards } face down on the deck.
       *[neither] { $actor } puts { $cards } face down on the deck.
    }
story-bury-hidden =
    { $count ->
        [one] { $actor } puts a card face down on the deck.
       *[other] { $actor } puts { $count } cards face down on the deck.
    }

## Event cards

# $cause is the event's name, and $help the sentence that says what it does.
story-event = New event: { $cause }. { $help }
# $word is a colour or a suit: word-red or the like.
story-call =
    { $you ->
        [actor] You call { $word }.
       *[neither] { $actor } calls { $word }.
    }
story-draw-peyote = Right: { $cards }.
story-discard-peyote = Wrong: { $cards }.
story-use-sniper =
    { $you ->
        [actor] You take a Sniper shot at { $target }.
        [target] { $actor } takes a Sniper shot at you.
       *[neither] { $actor } takes a Sniper shot at { $target }.
    }
story-use-ricochet =
    { $you ->
        [actor] You aim a Ricochet at { $target }'s { $cards }.
        [target] { $actor } aims a Ricochet at your { $cards }.
       *[neither] { $actor } aims a Ricochet at { $target }'s { $cards }.
    }
story-use-hard-liquor =
    { $you ->
        [actor] You drink Hard Liquor in place of drawing.
       *[neither] { $actor } drinks Hard Liquor in place of drawing.
    }
story-use-blood-brothers =
    { $you ->
        [actor] You give a life to { $target }.
        [target] { $actor } gives you a life.
       *[neither] { $actor } gives a life to { $target }.
    }
story-use-a-fistful-of-cards =
    { $you ->
        [actor]
            { $count ->
                [one] You face a shot for the card in your hand.
               *[other] You face { $count } shots, one for each card in your hand.
            }
       *[neither]
            { $count ->
                [one] { $actor } faces a shot for the card in hand.
               *[other] { $actor } faces { $count } shots, one for each card in hand.
            }
    }
# $actor is the name until now, and $character the new character.
story-switch =
    { $you ->
        [actor] You become { $character }, at { $count } life.
       *[neither] { $actor } becomes { $character }, at { $count } life.
    }
story-return =
    { $you ->
        [actor] You are back in the game, with { $count } life.
       *[neither] { $actor } is back in the game, with { $count } life.
    }
story-return-ghost =
    { $you ->
        [actor] You are back as a ghost, for one turn.
       *[neither] { $actor } is back as a ghost, for one turn.
    }
story-ghost-leaves =
    { $you ->
        [actor] Your time as a ghost is over.
       *[neither] The ghost of { $actor } leaves.
    }
