### Names, and what each card, character and role does.

## A list is built from left to right: $list is what has been joined so far.

list-next = { $list }, { $item }
list-last = { $list } and { $item }

## Cards and seats

# $rank is 2 to 10, J, Q, K or A.
face =
    { $suit ->
        [H] { $rank }♥
        [D] { $rank }♦
        [C] { $rank }♣
       *[S] { $rank }♠
    }
# Under Blessing or Curse: $face as printed, and $counted as it counts.
face-as = { $face } (counts as { $counted })
card = { $name } { $face }
# What a check turns up when no card is left.
no-card = nothing
seat = Seat { $seat }
character-at-seat = { $name } (seat { $seat })
# $name is a character. It stands where a card's name would, also at the start of a sentence.
ability-of = { $name }'s ability

## Colours and suits, as they are called inside a sentence

word-red = red
word-black = black
word-hearts = hearts
word-diamonds = diamonds
word-clubs = clubs
word-spades = spades

## Sets

set-base = Base game
set-dodge-city = Dodge City
set-bullet = The Bullet
set-high-noon = High Noon
set-fistful = A Fistful of Cards

## Roles and sides

name-sheriff = Sheriff
help-sheriff = Is known to all, has 1 extra life and goes first. Wins once every Outlaw and Renegade is out.
goal-sheriff = Stay alive, and eliminate the Outlaws and the Renegade.
name-deputy = Deputy
help-deputy = Wins with the Sheriff, dead or alive. A Sheriff who eliminates a Deputy loses every card.
goal-deputy = Keep the Sheriff alive; eliminate the Outlaws and the Renegade.
name-outlaw = Outlaw
help-outlaw = Wins when the Sheriff falls, unless only the Renegade is left. Whoever eliminates an Outlaw draws 3 cards.
goal-outlaw = Eliminate the Sheriff.
name-renegade = Renegade
help-renegade = Wins alone, as the last one standing, so the Sheriff has to fall last.
goal-renegade = Be the last one standing: the Sheriff has to fall last.
side-law = Sheriff and Deputies
side-outlaws = Outlaws
side-renegade = Renegade

## At a table of three each role is a side, and hunts another until someone is eliminated.

side-deputy = Deputy
side-outlaw = Outlaw
goal-deputy-of-three = Eliminate the Renegade yourself. The Outlaw is hunting you.
goal-renegade-of-three = Eliminate the Outlaw yourself. The Deputy is hunting you.
goal-outlaw-of-three = Eliminate the Deputy yourself. The Renegade is hunting you.
goal-last-standing = The hunt is off: be the last one standing.

## A table of eight has two Renegades.

goal-sheriff-of-eight = Stay alive, and eliminate the Outlaws and both Renegades.
goal-deputy-of-eight = Keep the Sheriff alive; eliminate the Outlaws and both Renegades.
goal-renegade-of-eight = Outlive everyone, the other Renegade too; the Sheriff falls last.

## Brown cards

name-bang = BANG!
help-bang = Shoot a player within your range, who loses 1 life unless the shot is stopped. One per turn.
name-missed = Missed!
help-missed = Stops a shot aimed at you. It is played only in answer to one.
name-beer = Beer
help-beer = Regain 1 life, in your turn or just as you lose your last. It does nothing once only two players are left.
name-saloon = Saloon
help-saloon = Everyone still in the game regains 1 life, you too.
name-stagecoach = Stagecoach
help-stagecoach = Draw 2 cards.
name-wells-fargo = Wells Fargo
help-wells-fargo = Draw 3 cards.
name-general-store = General Store
help-general-store = One card per player is laid face up. Everyone takes one, starting with you.
name-panic = Panic!
help-panic = Steal from a player at distance 1: a table card you choose, or a random hand card. Weapons do not extend its reach.
name-cat-balou = Cat Balou
help-cat-balou = A player at any distance loses a table card you choose, or a random hand card.
name-gatling = Gatling
help-gatling = Fires a shot at every other player, however far. It does not use up your BANG! for the turn.
name-indians = Indians!
help-indians = Every other player gives up a BANG! or loses 1 life. Missed! and Barrel are no help.
name-duel = Duel
help-duel = Challenge anyone. They discard a BANG!, then you, and so on; whoever stops first loses 1 life.

## Blue cards

name-barrel = Barrel
help-barrel = Each time you are shot you may turn up the deck's top card. A heart is as good as a Missed! card.
name-mustang = Mustang
help-mustang = Everyone's distance to you grows by 1. Yours to them stays the same.
name-scope = Scope
help-scope = Your distance to everyone shrinks by 1, though never below 1.
name-dynamite = Dynamite
help-dynamite = Its holder turns up a card as their turn starts. On 2♠ to 9♠ it blows up for 3 life; otherwise it moves to the next player.
name-jail = Jail
help-jail = Lock up anyone but the Sheriff. They turn up a card as their next turn starts, and miss that turn unless it is a heart.
name-volcanic = Volcanic
help-volcanic = A weapon with range 1 that fires any number of BANG! cards in a turn.
name-schofield = Schofield
help-schofield = A weapon with range 2.
name-remington = Remington
help-remington = A weapon with range 3.
name-rev-carabine = Rev. Carabine
help-rev-carabine = A weapon with range 4.
name-winchester = Winchester
help-winchester = A weapon with range 5.

## Characters

name-none = No character
help-none = Has no ability.
name-bart-cassidy = Bart Cassidy
help-bart-cassidy = Draws a card for every life he loses, if he survives.
name-black-jack = Black Jack
help-black-jack = Shows his turn's second card, and draws a third if it is red.
name-calamity-janet = Calamity Janet
help-calamity-janet = Her BANG! and Missed! cards each do the other's job too.
name-el-gringo = El Gringo
help-el-gringo = Steals a random hand card from whoever wounds him.
name-jesse-jones = Jesse Jones
help-jesse-jones = May steal his turn's first card from anyone's hand.
name-jourdonnais = Jourdonnais
help-jourdonnais = Has a built-in Barrel. A real one gives him a second try.
name-kit-carlson = Kit Carlson
help-kit-carlson = Starts his turn by looking at 3 cards and keeping 2.
name-lucky-duke = Lucky Duke
help-lucky-duke = Turns up 2 cards for Barrel, Jail or Dynamite, and picks one.
name-paul-regret = Paul Regret
help-paul-regret = Everyone's distance to him is 1 more, on top of any Mustang.
name-pedro-ramirez = Pedro Ramirez
help-pedro-ramirez = May take his turn's first card from the discard pile.
name-rose-doolan = Rose Doolan
help-rose-doolan = Her distance to everyone is 1 less, on top of any Scope.
name-sid-ketchum = Sid Ketchum
help-sid-ketchum = May trade 2 hand cards for 1 life, in his turn or when dying.
name-slab-the-killer = Slab the Killer
help-slab-the-killer = It takes 2 Missed! to stop one of his BANG! cards.
name-suzy-lafayette = Suzy Lafayette
help-suzy-lafayette = Draws a card whenever her hand runs out.
name-vulture-sam = Vulture Sam
help-vulture-sam = Gets the hand and table cards of everyone who is eliminated.
name-willy-the-kid = Willy the Kid
help-willy-the-kid = Has no limit on BANG! cards in a turn.
