"""High Noon: 13 events."""

from bang.engine.card_sets import CardSet
from bang.engine.sets.high_noon.events import EVENTS, HighNoon

SET = CardSet(events=EVENTS, last_event=HighNoon())
