### The names of what the expansions add, and what each does.

## Dodge City: brown and blue cards

name-punch = Punch
help-punch = A shot at distance 1, whatever your weapon. It does not use up your BANG! for the turn.
name-dodge = Dodge
help-dodge = Stops a shot as a Missed! card does, and you draw a card.
name-springfield = Springfield
help-springfield = Costs one more hand card. A shot at any distance, which does not use up your BANG! for the turn.
name-brawl = Brawl
help-brawl = Costs one more hand card. Every other player loses a table card you choose, or a random hand card.
name-rag-time = Rag Time
help-rag-time = Costs one more hand card. Steal at any distance: a table card you choose, or a random hand card.
name-tequila = Tequila
help-tequila = Costs one more hand card. Any one player regains 1 life. It cannot save the dying.
name-whisky = Whisky
help-whisky = Costs one more hand card. Regain 2 life. It cannot save you when dying.
name-binocular = Binocular
help-binocular = Your distance to everyone shrinks by 1, on top of any Scope.
name-hideout = Hideout
help-hideout = Everyone's distance to you grows by 1, on top of any Mustang.

## Dodge City: green cards

name-iron-plate = Iron Plate
help-iron-plate = Lay it down; after this turn, spend it to stop a shot as a Missed! card does.
name-sombrero = Sombrero
help-sombrero = Lay it down; after this turn, spend it to stop a shot as a Missed! card does.
name-ten-gallon-hat = Ten Gallon Hat
help-ten-gallon-hat = Lay it down; after this turn, spend it to stop a shot as a Missed! card does.
name-bible = Bible
help-bible = Lay it down; after this turn, spend it to stop a shot as a Missed! card does, and draw a card.
name-knife = Knife
help-knife = Lay it down; in a later turn, spend it for an extra shot at distance 1.
name-derringer = Derringer
help-derringer = Lay it down; in a later turn, spend it for an extra shot at distance 1, and draw a card.
name-pepperbox = Pepperbox
help-pepperbox = Lay it down; in a later turn, spend it for an extra shot within your range.
name-buffalo-rifle = Buffalo Rifle
help-buffalo-rifle = Lay it down; in a later turn, spend it for an extra shot at any distance.
name-howitzer = Howitzer
help-howitzer = Lay it down; in a later turn, spend it for a shot at every other player.
name-can-can = Can Can
help-can-can = Lay it down; in a later turn, spend it to make anyone lose a table card you choose, or a random hand card.
name-conestoga = Conestoga
help-conestoga = Lay it down; in a later turn, spend it to steal from anyone a table card you choose, or a random hand card.
name-canteen = Canteen
help-canteen = Lay it down; in a later turn of yours, spend it to regain 1 life.
name-pony-express = Pony Express
help-pony-express = Lay it down; in a later turn of yours, spend it to draw 3 cards.

## Dodge City: characters

name-apache-kid = Apache Kid
help-apache-kid = Others' diamonds do nothing to him, except those fired in a Duel.
name-belle-star = Belle Star
help-belle-star = In her turn, everyone else's table cards are switched off.
name-bill-noface = Bill Noface
help-bill-noface = Starts his turn with 1 card, and 1 more for each life he lacks.
name-chuck-wengam = Chuck Wengam
help-chuck-wengam = May trade 1 life for 2 cards in his turn, but never his last.
name-doc-holyday = Doc Holyday
help-doc-holyday = Once a turn, may pay 2 hand cards for an extra shot in range.
name-elena-fuente = Elena Fuente
help-elena-fuente = Any card in her hand stops a shot as a Missed! card does.
name-greg-digger = Greg Digger
help-greg-digger = Regains 2 life whenever someone else is eliminated.
name-herb-hunter = Herb Hunter
help-herb-hunter = Draws 2 cards whenever someone else is eliminated.
name-jose-delgado = José Delgado
help-jose-delgado = Twice a turn, may trade a blue hand card for 2 cards.
name-molly-stark = Molly Stark
help-molly-stark = Draws a card for each hand card she plays out of turn.
name-pat-brennan = Pat Brennan
help-pat-brennan = May take any one table card in place of his turn's draw.
name-pixie-pete = Pixie Pete
help-pixie-pete = Starts his turn by drawing 3 cards.
name-sean-mallory = Sean Mallory
help-sean-mallory = May end his turn holding 10 cards, whatever his life.
name-tequila-joe = Tequila Joe
help-tequila-joe = Regains 2 life from each Beer.
name-vera-custer = Vera Custer
help-vera-custer = Before drawing, copies another's ability until her next turn.

## The Bullet: characters

name-claus-the-saint = Claus the Saint
help-claus-the-saint = Draws a card per player plus 1, keeps 2 and gives out the rest.
name-johnny-kisch = Johnny Kisch
help-johnny-kisch = A card he lays down sweeps all others of its name off the tables.
name-uncle-will = Uncle Will
help-uncle-will = Once a turn, may play any hand card as a General Store.

## High Noon: events. The Bullet adds Handcuffs and New Identity.

name-blessing = Blessing
help-blessing = Every card counts as a heart.
name-curse = Curse
help-curse = Every card counts as a spade.
name-the-daltons = The Daltons
help-the-daltons = As they arrive, everyone with blue table cards gives up one.
name-the-doctor = The Doctor
help-the-doctor = As he arrives, those with the least life regain 1.
name-ghost-town = Ghost Town
help-ghost-town = The eliminated get one turn as ghosts, who draw 3 and cannot die.
name-gold-rush = Gold Rush
help-gold-rush = Turns go the other way round. Cards still act clockwise.
name-hangover = Hangover
help-hangover = No character's ability works.
name-the-reverend = The Reverend
help-the-reverend = Nobody may play a Beer, not even when dying.
name-the-sermon = The Sermon
help-the-sermon = Nobody may use a BANG! card in their own turn, even in a Duel.
name-shootout = Shootout
help-shootout = Everyone may play 2 BANG! cards in their turn.
name-thirst = Thirst
help-thirst = Turns start with one card fewer, but at least one.
name-train-arrival = Train Arrival
help-train-arrival = Turns start with one card more.
name-handcuffs = Handcuffs
help-handcuffs = After drawing, name a suit. You may play no other that turn.
name-new-identity = New Identity
help-new-identity = As your turn starts, you may become your spare character, at 2 life.
name-high-noon = High Noon
help-high-noon = Every turn starts with its player losing 1 life.

## A Fistful of Cards: events

name-abandoned-mine = Abandoned Mine
help-abandoned-mine = Draw your turn's cards from the discard pile; excess cards go on the deck.
name-ambush = Ambush
help-ambush = Every seat is at distance 1, before cards and abilities count.
name-blood-brothers = Blood Brothers
help-blood-brothers = As your turn starts, you may give another player 1 life, not your last.
name-dead-man = Dead Man
help-dead-man = The first player eliminated returns in turn, with 2 life and 2 cards.
name-hard-liquor = Hard Liquor
help-hard-liquor = You may give up your turn's draw to regain 1 life.
name-the-judge = The Judge
help-the-judge = No card may be laid on any table.
name-lasso = Lasso
help-lasso = All table cards are switched off.
name-law-of-the-west = Law of the West
help-law-of-the-west = Show your turn's second card. You must play it if you can.
name-peyote = Peyote
help-peyote = In place of your draw, call red or black and keep cards until you are wrong.
name-ranch = Ranch
help-ranch = After drawing, you may swap any hand cards for as many new ones.
name-ricochet = Ricochet
help-ricochet = Pay a BANG! to shoot away another's table card, unless the shot is stopped.
name-russian-roulette = Russian Roulette
help-russian-roulette = Everyone in turn needs a Missed! until one fails and loses 2 life.
name-sniper = Sniper
help-sniper = Pay 2 BANG! cards for an extra shot in range that takes 2 Missed! to stop.
name-vendetta = Vendetta
help-vendetta = As your turn ends, turn up a card. A heart gives you one more turn.
name-a-fistful-of-cards = A Fistful of Cards
help-a-fistful-of-cards = Every turn starts with its player facing a shot for each card in hand.
