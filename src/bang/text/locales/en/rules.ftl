### The rules in brief, by topic. They are looked up like cards.

name-turn = Turn
help-turn = Draw 2 cards, play as many as you like, then discard until you hold no more cards than you have life. Only one of them may be a BANG! card.
name-distance = Distance
help-distance = Count seats the shorter way round, skipping the eliminated. Mustang adds 1 to a distance and Scope takes 1 off.
name-range = Range
help-range = How far your BANG! cards reach: 1 with the Colt that everyone has, or else your weapon's range. A new weapon replaces the old.
name-life = Life
help-life = Each bullet is 1 life. At none you are eliminated and your role is shown, unless Beer brings you back to 1 at once.
name-table = Table cards
help-table = Blue cards stay in front of you and keep working, but never two of one name. Brown cards act once and are discarded.

## With the expansions

name-green-cards = Green cards
help-green-cards = They are laid on your table, where they wait until that turn is over. Using one discards it. They can be stolen like blue cards.
name-costs = Costs
help-costs = A card or power with a cost is aimed first. Then you choose the hand cards to pay with, which have no effect of their own.
name-events = Events
help-events = From the second round on, each turn of the Sheriff (with three players, the Deputy) begins with a new event, which binds everyone for that round. The next one lies face up, and the last one stays to the end.
name-three-players = Three players
help-three-players = There is no Sheriff, and roles are face up. The Deputy starts and hunts the Renegade, who hunts the Outlaw, who hunts the Deputy. Eliminate your quarry yourself and you win at once; after any other elimination the last one standing wins. Eliminating anyone pays 3 cards.
name-eight-players = Eight players
help-eight-players = A Sheriff, 2 Deputies, 3 Outlaws and 2 Renegades. Each Renegade plays alone, and wins only as the last one standing.
