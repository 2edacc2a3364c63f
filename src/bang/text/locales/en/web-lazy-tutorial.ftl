### The guided game. A step has three or four short lines on a phone: keep it under 130 letters.

tutorial-title = Guided game
tutorial-progress = Step { $step } of { $steps }
tutorial-next = Next
tutorial-leave = Leave

## After a wrong tap

tutorial-nudge-read = Not yet: choose Next first.
tutorial-nudge-move = Not this time: follow the arrow.
tutorial-nudge-call = Not yet: tap a player first.
# The seats are 0 you, 1 Slab, 2 Rose, 3 Janet and 4 Willy.
tutorial-wrong-call-outlaw =
    { $seat ->
        [0] That is you! Who fired at you?
        [1] Slab has shot nobody. Who fired at you?
        [3] Janet shot Rose, not you. Try again.
       *[other] Willy was one. Who else fired at you?
    }
tutorial-wrong-call-deputy =
    { $seat ->
        [0] That is you! Who took your side?
        [1] Slab has not helped. Who shot your enemy?
        [2] Rose shot at you. Who shot at her?
       *[other] Willy was an Outlaw. Who shot Rose?
    }

## Roles and goals

tutorial-step-sheriff = Welcome to town: you are the Sheriff, the only role that everyone can see.
tutorial-step-outlaws = Two of these four strangers are secretly Outlaws, who win if you fall.
tutorial-step-others = One is your Deputy, who wins with you, and one is the Renegade, who wants to be the last one standing.
tutorial-step-goal = You win once both Outlaws and the Renegade are out.
tutorial-step-life = Bullets are life, and the fight has already begun: you have 3 of your 5 left.

## Shooting and dodging

tutorial-step-willy = Here comes Willy the Kid…
tutorial-step-dodge = A BANG! card costs its target 1 life, so dodge Willy's by playing your Missed!
tutorial-step-dodged = Dodged!
tutorial-step-hit = Each character has an ability, and Willy's is to fire again: with no Missed! left, take the hit.
tutorial-step-ouch = Ouch.
tutorial-step-shoot = Your turn starts with two fresh cards; now shoot back by tapping a BANG! and then Willy.
tutorial-step-reward = The fallen show their role: Willy was an Outlaw, and stopping one earns you three cards.

## Beer, blue cards and the hand limit

tutorial-step-beer = Play as many cards as you like, starting with a Beer to win back 1 life.
tutorial-step-barrel = Blue cards stay on the table and keep working, so lay a Barrel to hide behind.
tutorial-step-one-bang = You may play only one BANG! a turn, so end your turn here.
tutorial-step-limit = You can keep only as many cards as you have life, which is 3, so discard the spare Barrel.

## Checks, and who is who

tutorial-step-watch = Now watch who shoots whom, because that is how roles give themselves away.
tutorial-step-watching = Watch closely…
tutorial-step-check = Rose fires at you, so use your Barrel for a check: the deck's top card is turned up, and a heart saves you.
tutorial-step-heart = A heart: Rose misses, and you keep both your Barrel and your Missed!
tutorial-step-janet = Slab only lit some Dynamite, Rose shot at you, and then Janet shot Rose.
tutorial-step-call-outlaw = Your call, Sheriff: tap the player who must be the second Outlaw.
tutorial-step-call-deputy = Well read; now tap the player who acts like your Deputy.
tutorial-step-called = Right again!

## Distance and weapons

tutorial-step-aim = Go after your suspect: tap a BANG! and then Rose.
tutorial-step-distance = Too far: Rose sits two seats away, at distance 2, and your Colt reaches only 1.
tutorial-step-weapon = A weapon gives you more range, so lay the Schofield, which reaches 2.
tutorial-step-in-range = Now Rose is in range: shoot her.
tutorial-step-fired = Bang!

## Jail and Dynamite

tutorial-step-jail = Jail works at any distance and can cost a player their turn, so lock Rose up.
tutorial-step-fuse = End your turn, and keep an eye on Slab's Dynamite.
tutorial-step-dynamite = Dynamite blows up for 3 life on a check of 2 to 9 of spades, and Slab has turned up the 5!
tutorial-step-blast = Only a Beer could save him…
tutorial-step-renegade = So Slab was the Renegade, lying low while the others fought.
tutorial-step-jailed = Rose needed a heart to get out of Jail, but her check was a club, so she loses her turn.
tutorial-step-nearly = Janet leaves the last shot to you…
tutorial-step-finish = One Outlaw is left, with one bullet: you know what to do, Sheriff.
tutorial-step-won = You read them right and won; in a real game, any role may be yours.
