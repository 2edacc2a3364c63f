"""What a card is worth in the hand: to keep through others' turns, or to play in this one."""

from __future__ import annotations

from typing import Final

from bang.bots.mind import uses
from bang.bots.mind.situation import Situation
from bang.bots.mind.uses import USE_NAMES, count_use, range_of, use_of
from bang.bots.mind.weights import FEATURES, declare
from bang.engine.cards import Card

KEEP: Final = [declare(FEATURES, f"keep-{name}") for name in USE_NAMES]
PLAY_SOON: Final = [declare(FEATURES, f"play-soon-{name}") for name in USE_NAMES]
SPARE_DODGE: Final = declare(FEATURES, "spare-dodge")
SPARE_SHOT: Final = declare(FEATURES, "spare-shot")
SPARE_OTHER: Final = declare(FEATURES, "spare-copy")
FRAIL_DODGE: Final = declare(FEATURES, "dodge-when-frail")
FRAIL_SHOT: Final = declare(FEATURES, "shot-when-frail")
HURT_HEAL: Final = declare(FEATURES, "healing-when-hurt")
RAPID_SHOT: Final = declare(FEATURES, "shot-for-rapid-fire")
SHOTS_FOR_RAPID: Final = declare(FEATURES, "rapid-fire-for-shots")
LONGER_GUN: Final = declare(FEATURES, "longer-gun")
IDLE: Final = declare(FEATURES, "useless-card")


def is_useless(now: Situation, card: Card) -> bool:
    me, use = now.me, use_of(card)
    if use == uses.DRINK:
        return now.game.living <= 2
    if use == uses.GUN:
        return range_of(card) <= me.stats.reach or now.game.living <= 2
    if use == uses.JAIL:
        return now.game.living <= 2 and me is not now.sheriff
    if use == uses.RAPID:
        return me.stats.allowance > 1
    return me.laid(card.kind) is not None


def score_worth(now: Situation, card: Card, sign: float, in_hand: bool) -> None:
    """Count gaining the card, or with a `sign` of -1 losing it."""
    me, use = now.me, use_of(card)
    if is_useless(now, card):
        now.add(IDLE, sign)
        return
    soon = not in_hand and now.game.turn == me.seat
    now.add(PLAY_SOON[use] if soon else KEEP[use], sign)
    spares = sign * float(min(count_use(me.hand, use) - (1 if in_hand else 0), 2))
    frailty = sign / float(max(me.life, 1))
    if use == uses.DODGE:
        now.add(SPARE_DODGE, spares)
        now.add(FRAIL_DODGE, frailty)
    elif use == uses.SHOT:
        now.add(SPARE_SHOT, spares)
        now.add(FRAIL_DODGE if me.stats.ability.has_stand_ins else FRAIL_SHOT, frailty)
        if me.stats.allowance > 1:
            now.add(RAPID_SHOT, sign)
    elif use == uses.DRINK or use == uses.HEAL_ALL:
        if me.life < me.max_life:
            now.add(HURT_HEAL, frailty)
    elif use == uses.RAPID:
        now.add(SHOTS_FOR_RAPID, sign * count_use(me.hand, uses.SHOT))
    elif use == uses.GUN and not now.reaches(me, now.sheriff) and me is not now.sheriff:
        now.add(LONGER_GUN, sign)
    else:
        now.add(SPARE_OTHER, spares)
