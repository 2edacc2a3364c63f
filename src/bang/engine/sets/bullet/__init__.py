"""What only the Bullet edition has: three characters, and two more events for High Noon."""

from bang.engine.card_sets import CardSet
from bang.engine.sets.bullet.characters import CHARACTERS
from bang.engine.sets.bullet.events import EVENTS

SET = CardSet(characters=CHARACTERS, events_with={"high-noon": EVENTS})
