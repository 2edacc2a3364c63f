"""Rule-based opponents of unlike styles, for tuning and rating other bots.

`brawler` and `sneak` are for training. Tune nothing against `veteran` or `maverick`: a rating
against them shows whether strength carries over only while they stay unseen.
"""

from collections.abc import Callable

from bang.bots.sparring.brawler import Brawler
from bang.bots.sparring.maverick import Maverick
from bang.bots.sparring.opponent import Opponent
from bang.bots.sparring.sneak import Sneak
from bang.bots.sparring.veteran import Veteran

OPPONENTS: dict[str, Callable[[int], Opponent]] = {
    "brawler": Brawler,
    "sneak": Sneak,
    "veteran": Veteran,
    "maverick": Maverick,
}
