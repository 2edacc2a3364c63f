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
