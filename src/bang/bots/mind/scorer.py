"""The score of a move, in rough points of win rate over not making it."""

from __future__ import annotations

from typing import Final

from bang.bots.mind import uses
from bang.bots.mind.attacks import (
    can_still_shoot,
    held,
    score_duel,
    score_shot,
    score_sweep,
    unmask,
)
from bang.bots.mind.situation import Situation
from bang.bots.mind.uses import USE_NAMES, count_use, range_of, use_in_turn, use_of
from bang.bots.mind.weights import FEATURES, declare
from bang.bots.mind.worth import score_worth
from bang.engine.cards import Card
from bang.engine.moves import Move
from bang.engine.state import Player

PLAY: Final = [declare(FEATURES, f"play-{name}") for name in USE_NAMES]
SURPLUS: Final = declare(FEATURES, "would-be-discarded")
EMPTIES_HAND: Final = declare(FEATURES, "earns-a-card-for-empty-hand")

REMOVE: Final = [declare(FEATURES, f"remove-{name}") for name in USE_NAMES]
REMOVE_HELD: Final = declare(FEATURES, "remove-hand-card")
REMOVE_LAST: Final = declare(FEATURES, "remove-one-of-few-cards")
REMOVE_FRAIL: Final = declare(FEATURES, "remove-defence-of-the-frail")
CLEARS_SHOT: Final = declare(FEATURES, "clears-the-way-for-a-shot")
OPENS_RANGE: Final = declare(FEATURES, "brings-them-into-range")
DISARMS: Final = declare(FEATURES, "takes-ward-out-of-their-range")
OWN_BOMB: Final = declare(FEATURES, "removes-own-dynamite")
GAIN_UNSEEN: Final = declare(FEATURES, "gains-unseen-card")
FROM_DECK: Final = declare(FEATURES, "gives-up-a-deck-card")

JAILS: Final = declare(FEATURES, "jails")
JAILS_RICH: Final = declare(FEATURES, "jails-a-full-hand")
JAILS_THREAT: Final = declare(FEATURES, "jails-a-threat")

RANGE: Final = declare(FEATURES, "range")
IN_RANGE: Final = declare(FEATURES, "enemy-comes-into-range")
BEST_IN_RANGE: Final = declare(FEATURES, "better-target-for-this-turn")
RAPID_FIRE: Final = declare(FEATURES, "rapid-fire")
EXTRA_SHOTS: Final = declare(FEATURES, "extra-shots-this-turn")

HEALS: Final = declare(FEATURES, "heals-another")
HEALS_FRAIL: Final = declare(FEATURES, "heals-the-frail")
HEALS_SELF: Final = declare(FEATURES, "heals-self")
HEALS_SELF_FRAIL: Final = declare(FEATURES, "heals-self-when-frail")
PAYS_SURPLUS: Final = declare(FEATURES, "pays-with-surplus")
PAYS_DEFENCE: Final = declare(FEATURES, "pays-with-defence")
SUPPLIES: Final = declare(FEATURES, "gives-them-a-card")
BOMB_FRAIL: Final = declare(FEATURES, "dynamite-could-kill-self")
BOMB_SHERIFF: Final = declare(FEATURES, "dynamite-could-kill-sheriff")
BOMB_LUCKY: Final = declare(FEATURES, "dynamite-with-better-checks")
BOMB_OTHERS: Final = declare(FEATURES, "dynamite-endangers")

BLAST: Final = 3


def score(now: Situation, move: Move) -> float:
    now.total = 0.0
    card = move.card
    if move.verb == "draw":
        _score_draw(now, move)
    elif card is None or move is card.play or move.target is not None:
        _score_play(now, move, use_in_turn(move))
    elif move is card.discard:
        score_worth(now, card, -1.0, True)
    else:
        score_worth(now, card, -1.0 if now.game.top.step.kind == "top" else 1.0, False)
    return now.total


def _score_draw(now: Situation, move: Move) -> None:
    if move.target is not None:
        _score_removal(now, now.game.target_of(move), None)
    elif move.zone is not None:
        now.add(FROM_DECK)
        score_worth(now, now.game.discard[-1], 1.0, False)


def _score_play(now: Situation, move: Move, use: int) -> None:
    me, card = now.me, move.card
    now.add(PLAY[use])
    if card is None:
        _score_paid_healing(now)
        return
    if len(me.hand) > me.life:
        now.add(SURPLUS)
    elif me.stats.ability.watches_hand:
        now.add(EMPTIES_HAND, 1.0 / len(me.hand))
    if move.target is not None:
        _score_aimed(now, card, use, now.game.target_of(move), move.target_card)
    elif use == uses.RAID or use == uses.VOLLEY:
        score_sweep(now, use)
    elif use == uses.GUN or use == uses.RAPID:
        _score_weapon(now, card)
    elif use == uses.HEAL_ALL:
        _score_round(now)
    elif use == uses.BOMB:
        _score_bomb(now)
    elif use == uses.STORE:
        for other in now.game.others(me):
            now.against(SUPPLIES, other)


def _score_aimed(now: Situation, card: Card, use: int, target: Player, laid: Card | None) -> None:
    if use == uses.SHOT:
        score_shot(now, card, target)
    elif use == uses.DUEL:
        score_duel(now, target)
    elif use == uses.JAIL:
        now.against(JAILS, target)
        now.against(JAILS_RICH, target, float(min(len(target.hand), 5)))
        if now.reaches(target, now.ward):
            now.against(JAILS_THREAT, target)
    elif use == uses.STEAL or use == uses.DESTROY:
        if target is now.me:
            now.add(OWN_BOMB)
        else:
            _score_removal(now, target, laid)
        if use == uses.STEAL and laid is not None:
            score_worth(now, laid, 1.0, False)
        elif use == uses.STEAL:
            now.add(GAIN_UNSEEN)


def _score_removal(now: Situation, target: Player, laid: Card | None) -> None:
    use = uses.DODGE if laid is None else use_of(laid)
    if laid is None:
        now.against(REMOVE_HELD, target)
        now.against(REMOVE_LAST, target, 1.0 / len(target.hand))
    else:
        now.against(REMOVE[use], target)
    if use == uses.JAIL or use == uses.BOMB:
        return
    unmask(now, target)
    if use == uses.DODGE or use == uses.GUARD:
        share = 1.0 / len(target.hand) if laid is None else 0.5
        now.against(REMOVE_FRAIL, target, share / float(max(target.life, 1)))
        if can_still_shoot(now) and now.reaches(now.me, target):
            now.against(CLEARS_SHOT, target, share)
    elif use == uses.COVER:
        if now.game.distance(now.me, target) == now.me.stats.reach + 1:
            now.against(OPENS_RANGE, target, 1.0 if can_still_shoot(now) else 0.4)
    elif now.reaches(target, now.ward):
        left = target.stats.reach - 1 if use == uses.SIGHT else 1
        if now.game.distance(target, now.ward) > max(left, 1):
            now.against(DISARMS, target)


def _best_target(now: Situation, reach: int) -> Player | None:
    best: Player | None = None
    most = 0.0
    for seat in now.game.within(now.me, reach):
        enmity = now.enmity(now.game.players[seat])
        if enmity > most:
            best, most = now.game.players[seat], enmity
    return best


def _score_weapon(now: Situation, card: Card) -> None:
    me = now.me
    old, new = me.stats.reach, range_of(card)
    now.add(RANGE, float(min(new, 3) - min(old, 3)))
    for other in now.game.others(me):
        distance = now.game.distance(me, other)
        if (distance <= new) != (distance <= old) and now.enmity(other) > 0.0:
            now.against(IN_RANGE, other, 1.0 if distance <= new else -1.0)
    before, after = _best_target(now, old), _best_target(now, new)
    if before is not after and can_still_shoot(now):
        if after is not None:
            now.against(BEST_IN_RANGE, after)
        if before is not None:
            now.against(BEST_IN_RANGE, before, -1.0)
    had_rapid = count_use(list(me.table), uses.RAPID) > 0
    if had_rapid or (use_of(card) == uses.RAPID and me.stats.allowance == 1):
        change, victim = (-1.0, before) if had_rapid else (1.0, after)
        now.add(RAPID_FIRE, change)
        extra = held(me, uses.SHOT) - (1 if now.game.bangs == 0 else 0)
        if victim is not None and extra > 0:
            now.against(EXTRA_SHOTS, victim, change * extra)


def _score_own_healing(now: Situation) -> None:
    if now.me.life < now.me.max_life:
        now.add(HEALS_SELF)
        now.add(HEALS_SELF_FRAIL, 1.0 / float(now.me.life))


def _score_round(now: Situation) -> None:
    _score_own_healing(now)
    for other in now.game.others(now.me):
        if other.life < other.max_life:
            now.against(HEALS, other)
            now.against(HEALS_FRAIL, other, 1.0 / float(max(other.life, 1)))


def _score_paid_healing(now: Situation) -> None:
    me = now.me
    _score_own_healing(now)
    now.add(PAYS_SURPLUS, float(max(0, min(2, len(me.hand) - me.life))))
    spare = len(me.hand) - count_use(me.hand, uses.DODGE)
    now.add(PAYS_DEFENCE, float(max(0, 2 - spare)))


def _score_bomb(now: Situation) -> None:
    me = now.me
    if me.stats.check_cards > 1:
        now.add(BOMB_LUCKY)
    elif me.life <= BLAST:
        now.add(BOMB_FRAIL)
    if now.sheriff.life <= BLAST and me is not now.sheriff:
        now.add(BOMB_SHERIFF)
    share = 1.0
    for other in now.game.others(me):
        if other.stats.check_cards == 1:
            now.against(BOMB_OTHERS, other, share)
        share *= 0.85
