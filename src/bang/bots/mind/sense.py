"""Moves that no one who understands the game would make, or fail to make.

Scores and searches are noisy. These rules come first, so that noise never looks like stupidity.
"""

from __future__ import annotations

from typing import Final

from bang.bots.mind import uses
from bang.bots.mind.attacks import chance_to_lose_duel, checks_of, held
from bang.bots.mind.belief import AS_DEPUTY, AS_OUTLAW
from bang.bots.mind.scorer import BLAST
from bang.bots.mind.situation import Situation
from bang.bots.mind.uses import use_in_turn, use_of
from bang.bots.mind.worth import is_useless
from bang.engine.cards import Card
from bang.engine.moves import PASS, Move
from bang.engine.roles import DEPUTY, OUTLAW, RENEGADE, SHERIFF
from bang.engine.state import Player, State

LIKELY_FRIEND: Final = 0.8
TOO_LIKELY_TO_KILL: Final = 0.6
CALM_ROUNDS: Final = 3
STALEMATE_ROUNDS: Final = 20


def impatience(now: Situation) -> float:
    """Points added to any attack once a game drags, so that doubt cannot stall it."""
    calm = now.memory.calm / now.game.living - CALM_ROUNDS
    stalemate = now.memory.stalemate / now.game.living - STALEMATE_ROUNDS
    return max(0.0, max(calm, stalemate))


def obvious(game: State, moves: list[Move]) -> Move | None:
    """The move to make without thinking, if there is one."""
    if len(moves) == 1:
        return moves[0]
    frame = game.top
    me, kind = game.players[frame.seat], frame.step.kind
    if kind == "play":
        return _free_gain(game, me, moves)
    if kind == "shot":
        for move in moves:
            if move.verb == "use" or move.verb == "ability":
                return move
        may_draw = me.stats.ability.watches_hand and len(me.hand) == 1
        enough = held(me, uses.DODGE) >= frame.count or may_draw
        return _own_kind_first(moves, uses.DODGE) if enough else PASS
    if kind == "indians" or kind == "duel":
        return _own_kind_first(moves, uses.SHOT)
    if kind == "dying":
        return moves[0]
    if frame.step.name == "choose-check":
        wanted = uses.USE_BY_NAME.get(frame.cause.name) != uses.BOMB
        for move in moves:
            card = move.card
            if card is not None and frame.cause.check_matches(card.rank, card.suit) == wanted:
                return move
        return moves[0]
    return None


def _own_kind_first(moves: list[Move], use: int) -> Move:
    for move in moves:
        if move.card is not None and use_of(move.card) == use:
            return move
    return moves[0]


def _free_gain(game: State, me: Player, moves: list[Move]) -> Move | None:
    for move in moves:
        if move.card is not None:
            use = use_of(move.card)
            if use == uses.SUPPLY or use == uses.SIGHT or use == uses.GUARD or use == uses.COVER:
                return move
            if use == uses.DRINK and me.life < me.max_life and game.living > 2:
                return move
            if (use == uses.RAID or use == uses.VOLLEY) and _sweep_wins(game, me):
                return move
            if move.target_card is not None and _saves_sheriff(game, me, move, move.target_card):
                return move
    return None


def _sweep_wins(game: State, me: Player) -> bool:
    """Everyone else is at 1 life, with nothing to answer with (B42)."""
    for other in game.others(me):
        if other.life > 1 or other.hand or checks_of(other):
            return False
    return me.role == RENEGADE or me.role == OUTLAW


def _saves_sheriff(game: State, me: Player, move: Move, laid: Card) -> bool:
    if me.role != DEPUTY or use_of(laid) != uses.BOMB:
        return False
    return game.target_of(move).role == SHERIFF and game.target_of(move).life <= BLAST


def foolish(now: Situation, move: Move) -> bool:
    me, card = now.me, move.card
    if card is not None and move is card.discard:
        return _drops_defence_for_nothing(now, card)
    if move.verb == "draw" and move.target is not None:
        return _is_friend(now, now.game.target_of(move), False)
    if move.verb != "play":
        return move.verb == "ability" and me.life == me.max_life
    use = use_in_turn(move)
    if move.target is not None:
        return _foolish_aim(now, use, now.game.target_of(move), move.target_card)
    if use == uses.RAID or use == uses.VOLLEY:
        return _sweep_could_lose(now)
    if use == uses.HEAL_ALL:
        return me.life == me.max_life and not _a_friend_is_hurt(now)
    if use == uses.RAPID:
        return me.stats.allowance > 1 and not me.stats.ability.watches_hand
    if use == uses.GUN:
        return card is not None and uses.range_of(card) < me.stats.reach
    return use == uses.DRINK  # one that heals is `obvious`


def _drops_defence_for_nothing(now: Situation, card: Card) -> bool:
    if (use_of(card) != uses.DODGE and use_of(card) != uses.DRINK) or is_useless(now, card):
        return False
    return any(is_useless(now, other) or use_of(other) == uses.BOMB for other in now.me.hand)


def _a_friend_is_hurt(now: Situation) -> bool:
    others = now.game.others(now.me)
    return any(other.life < other.max_life and now.enmity(other) < 0.0 for other in others)


def _foolish_aim(now: Situation, use: int, target: Player, laid: Card | None) -> bool:
    burden = laid is not None and (use_of(laid) == uses.JAIL or use_of(laid) == uses.BOMB)
    if target is now.me:
        return not burden
    if burden:
        return now.enmity(target) > 0.0
    if use == uses.DUEL and now.me.life == 1 and chance_to_lose_duel(now, target) > 0.5:
        return True
    return _is_friend(now, target, use == uses.SHOT or use == uses.DUEL)


def _is_friend(now: Situation, target: Player, hurts: bool) -> bool:
    role = now.me.role
    if target is now.sheriff:
        if role == RENEGADE and now.game.living > 2:
            return hurts and target.life <= (3 if now.belief.outlaws_left else 2)
        return role == DEPUTY
    if role == RENEGADE and not (now.belief.outlaws_left and now.sheriff.life <= 2):
        return False  # otherwise it needs the Deputies, as the Sheriff does
    friend = now.belief.chance(target.seat, AS_OUTLAW if role == OUTLAW else AS_DEPUTY)
    if impatience(now) > 0.0:
        return friend > 0.999
    lethal = hurts and target.life == 1 and role == SHERIFF
    return friend > (TOO_LIKELY_TO_KILL if lethal else LIKELY_FRIEND)


def _sweep_could_lose(now: Situation) -> bool:
    needs_sheriff = now.me.role == DEPUTY or (now.me.role == RENEGADE and now.game.living > 2)
    return needs_sheriff and now.sheriff.life == 1
