"""The scorer's choice of move: all of `normal`, and how `hard` expects everyone to play."""

from __future__ import annotations

from bang.bots.mind import uses
from bang.bots.mind.memory import Memory
from bang.bots.mind.scorer import score
from bang.bots.mind.sense import foolish, impatience, obvious
from bang.bots.mind.situation import Situation
from bang.bots.mind.uses import use_in_turn
from bang.bots.mind.weights import Weights
from bang.engine.moves import END, Move
from bang.engine.state import State


def decide(game: State, moves: list[Move], memory: Memory, weights: Weights, held: int) -> Move:
    """`held` has a bit for each use that is not to be played in this turn."""
    move = obvious(game, moves)
    if move is not None:
        return move
    return best_move(Situation(game, memory, weights), moves, held)


def best_move(now: Situation, moves: list[Move], held: int) -> Move:
    if moves[-1] is END:
        return _next_play(now, moves, held)
    best, top = moves[0], -1e9
    for move in moves:
        if not foolish(now, move):
            points = score(now, move)
            if points > top:
                best, top = move, points
    return best


def _next_play(now: Situation, moves: list[Move], held: int) -> Move:
    """The best move of the earliest use that has one worth making."""
    best, top, earliest = END, 0.0, uses.USE_COUNT
    for move in moves:
        use = use_in_turn(move)
        if move is END or use > earliest or held & (1 << use) or foolish(now, move):
            continue
        points = score(now, move)
        if use == uses.SHOT or use == uses.DUEL:
            points += impatience(now)
        if points > (top if use == earliest else 0.0):
            best, top, earliest = move, points, use
    return best


def worth_weighing(now: Situation, moves: list[Move]) -> list[Move]:
    """The sensible moves, without `end`, and with one copy standing for all of its name."""
    kept: list[Move] = []
    for move in moves:
        if move is not END and not foolish(now, move) and not any(_alike(move, m) for m in kept):
            kept.append(move)
    return kept


def _alike(one: Move, other: Move) -> bool:
    same_card = one.card is not None and other.card is not None and one.card.kind is other.card.kind
    return same_card and one.target == other.target and one.target_card is other.target_card
