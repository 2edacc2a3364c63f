"""The `ability` and `use` moves, and paying for them."""

from __future__ import annotations

from typing import Final, final

from bang.engine.cards import distinct
from bang.engine.effects import Effect
from bang.engine.frames import Frame, Step
from bang.engine.moves import Move
from bang.engine.state import Player, State


def power_behind(player: Player, move: Move) -> Effect:
    return player.stats.ability if move.card is None else move.card.kind


def why_not_power(game: State, frame: Frame, player: Player, move: Move) -> str | None:
    if move.card is not None and move.card not in player.table:
        return "not-on-your-table"
    effect = power_behind(player, move)
    if frame.step.kind not in effect.power_kinds or move not in player.stats.powers:
        return "no-ability-now" if move.card is None else "no-use-now"
    if effect in frame.used:
        return "already-tried"
    return effect.why_not_use(game, player)


def add_powers(game: State, frame: Frame, player: Player, moves: list[Move]) -> None:
    for move in player.stats.powers:
        for kind in power_behind(player, move).power_kinds:
            if kind == frame.step.kind and why_not_power(game, frame, player, move) is None:
                moves.append(move)


def use_power(game: State, player: Player, move: Move) -> None:
    effect = power_behind(player, move)
    game.record("use", player.seat, None, effect.name, move.card)
    effect.use(game, player)


def discard_moves(player: Player) -> list[Move]:
    return [card.discard for card in distinct(player.hand)]


def why_not_discard(player: Player, move: Move) -> str:
    return "not-in-hand" if move.verb == "discard" and move.card not in player.hand else "not-now"


@final
class Pay(Step):
    """`count` hand cards are still owed to `cause`."""

    def moves(self, game: State, frame: Frame) -> list[Move]:
        return discard_moves(game.players[frame.seat])

    def why_not(self, game: State, frame: Frame, move: Move) -> str:
        return why_not_discard(game.players[frame.seat], move)

    def apply(self, game: State, frame: Frame, move: Move) -> None:
        assert move.card is not None
        player = game.players[frame.seat]
        game.discard_held(player, move.card, "cost")
        if frame.count > 1:
            game.top = frame.counting(frame.count - 1)
        else:
            game.pop()
            frame.cause.on_paid(game, player)


PAY: Final = Pay("pay", "pay")


def charge(game: State, player: Player, cause: Effect, cards: int) -> None:
    """Have the player discard hand cards one by one, then call `cause.on_paid`."""
    game.push(PAY, player, cause, cards)
