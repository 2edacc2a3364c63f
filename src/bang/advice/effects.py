"""The sentence for a move that was scored: the weightiest thing that it really does."""

from typing import NamedTuple

from bang.advice.features import LEFT_OVER, PLAIN, TELLING, WORTH
from bang.bots.mind import uses
from bang.bots.mind.policy import judge
from bang.bots.mind.situation import NOBODY, Situation
from bang.bots.mind.weights import FEATURES
from bang.engine.moves import Move
from bang.engine.state import Player

GENERIC = "best"
FAVOURS = ("free", "defuse", "heal-other")
FRAIL = 2
FULL_HAND = 4


class Term(NamedTuple):
    feature: str
    other: Player | None
    points: float


def terms_of(now: Situation, move: Move) -> list[Term]:
    """What the move brings about, weightiest first. What it undoes is left out."""
    flat: list[float] = []
    now.terms = flat
    judge(now, move)
    now.terms = None
    terms = []
    for feature, seat, amount in zip(flat[::3], flat[1::3], flat[2::3], strict=True):
        other = None if seat == NOBODY else now.game.players[int(seat)]
        points = now.weights[int(feature)] * amount * (1 if other is None else now.enmity(other))
        if amount > 0:
            terms.append(Term(FEATURES[int(feature)], other, points))
    return sorted(terms, key=lambda term: -term.points)


def effect_of(now: Situation, move: Move) -> tuple[str, Player | None]:
    """The sentence, and whom it is about."""
    terms = terms_of(now, move)
    aimed = None if move.target is None else now.game.target_of(move)
    for sentences, must_pay in ((TELLING, True), (PLAIN, True), (LEFT_OVER, True), (PLAIN, False)):
        for term in terms:
            message, other = sentences.get(term.feature), term.other or aimed
            if message is None or (must_pay and term.points <= 0):
                continue
            if _holds(message, now, move, other or now.me):
                return message, other
    return GENERIC, aimed


def worth_of(now: Situation, move: Move) -> str:
    """Why the card that a move gains is worth having."""
    wants = [WORTH[term.feature] for term in terms_of(now, move) if term.feature in WORTH]
    return wants[0] if wants else "want-other"


def _holds(message: str, now: Situation, move: Move, other: Player) -> bool:
    """The scorer counts by degrees, where a sentence is either true or not."""
    if message in ("frail", "strip-frail"):
        return other.life == FRAIL or (message == "strip-frail" and other.life < FRAIL)
    if message in ("threat", "well-armed"):
        return other.life > FRAIL
    if message == "heal-frail":
        return now.me.life <= FRAIL
    if message == "jail-rich":
        return len(other.hand) >= FULL_HAND
    if message == "last-card":
        return len(other.hand) == 1
    if message == "empty-hand":
        return len(now.me.hand) == 1
    if message == "unseen-card":
        return not other.alive
    if message == "uncover":
        return move.target_card is not None
    if message == "ability":
        return now.me.spare is not None
    if message == "heal-other" and move.target is None:
        return now.enmity(other) < 0
    if message == "bomb":
        return move.card is not None and uses.use_of(move.card) == uses.BOMB
    return True
