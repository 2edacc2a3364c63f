"""A Fistful of Cards: 15 events."""

from bang.engine.card_sets import CardSet
from bang.engine.sets.fistful.drawing import DRAWING_EVENTS
from bang.engine.sets.fistful.shooting import SHOOTING_EVENTS, AFistfulOfCards
from bang.engine.sets.fistful.turns import TURN_EVENTS

SET = CardSet(
    events=[*DRAWING_EVENTS, *SHOOTING_EVENTS, *TURN_EVENTS], last_event=AFistfulOfCards()
)
