"""The `use`, `ability` and `event` moves, and paying for a move."""

from __future__ import annotations

from typing import Final, final

from bang.engine.cards import Card, distinct
from bang.engine.effects import NO_CAUSE, UNLIMITED, Effect
from bang.engine.events import Event
from bang.engine.frames import Frame, Step
from bang.engine.moves import ABILITIES, ABILITY, EVENTS, Move, Ways
from bang.engine.state import Player, State


def ways_of(move: Move) -> Ways:
    if move.card is not None:
        return move.card.uses
    return ABILITIES if move.verb == "ability" else EVENTS


def power_behind(game: State, player: Player, move: Move) -> Effect:
    if move.card is not None:
        return move.card.kind
    if move is ABILITY or move.verb == "ability":
        return player.stats.ability
    return NO_CAUSE if game.event is None else game.event


def why_not_power(game: State, frame: Frame, player: Player, move: Move) -> str | None:
    """Whether the power behind a move can be used now, whatever the target."""
    card = move.card
    if card is not None and card not in game.working_table(player):
        return "switched-off" if card in player.table else "not-on-your-table"
    effect = power_behind(game, player, move)
    if frame.step.kind not in effect.power_kinds:
        if card is not None:
            return "no-use-now"
        return "no-ability-now" if move.verb == "ability" else "no-event-now"
    if effect in frame.used:
        return "already-tried"
    if card is not None and card in game.terms.fresh:
        return "not-ready"
    if effect.use_limit != UNLIMITED and game.terms.uses >= effect.use_limit:
        return "uses-spent"
    if effect.price and not can_pay(game, player, effect):
        return "cannot-pay"
    return effect.why_not_use(game, player)


def why_not_power_move(game: State, frame: Frame, player: Player, move: Move) -> str:
    refusal = why_not_power(game, frame, player, move)
    return refusal or power_behind(game, player, move).why_not_move(game, player, move)


def add_powers(game: State, frame: Frame, player: Player, moves: list[Move]) -> None:
    for move in player.stats.powers:
        effect = power_behind(game, player, move)
        for kind in effect.power_kinds:
            if kind == frame.step.kind and why_not_power(game, frame, player, move) is None:
                effect.add_moves(game, player, ways_of(move), moves)


def use_power(game: State, player: Player, move: Move) -> None:
    effect = power_behind(game, player, move)
    card = move.card
    if game.log is not None:
        aimed_at = () if move.target_card is None else (move.target_card,)
        used = Event("use", player.seat, move.target, effect.name, card, 0, "", aimed_at)
        game.log.recent.append(used)
    if card is not None and card.kind.waits:
        game.discard_laid(player, card, "spent")
    if effect.use_limit != UNLIMITED:
        game.amend().uses += 1
    if effect.price:
        charge(game, player, effect, move)
    else:
        effect.act(game, player, move)


def discard_moves(player: Player) -> list[Move]:
    return [card.discard for card in distinct(player.hand)]


def why_not_discard(player: Player, move: Move) -> str:
    return "not-in-hand" if move.verb == "discard" and move.card not in player.hand else "not-now"


def can_pay(game: State, player: Player, effect: Effect, besides: Card | None = None) -> bool:
    """Whether the hand covers an effect's cost, without the card that is being played."""
    short = effect.price
    if besides is not None and effect.accepts(game, player, besides):
        short += 1
    for card in player.hand:
        if effect.accepts(game, player, card):
            short -= 1
    return short <= 0


@final
class Pay(Step):
    """`count` hand cards are still owed to `cause`, for `move` or else a bare `ability`."""

    def moves(self, game: State, frame: Frame) -> list[Move]:
        player = game.players[frame.seat]
        cause = frame.cause
        return [card.discard for card in distinct(player.hand) if cause.accepts(game, player, card)]

    def why_not(self, game: State, frame: Frame, move: Move) -> str:
        player = game.players[frame.seat]
        if move.verb == "discard" and move.card in player.hand:
            return "not-accepted"
        return why_not_discard(player, move)

    def apply(self, game: State, frame: Frame, move: Move) -> None:
        assert move.card is not None
        player = game.players[frame.seat]
        game.discard_held(player, move.card, "cost")
        if frame.count > 1:
            game.top = frame.counting(frame.count - 1)
        else:
            game.pop()
            frame.cause.act(game, player, ABILITY if frame.move is None else frame.move)


PAY: Final = Pay("pay", "pay")


def charge(game: State, player: Player, cause: Effect, move: Move) -> None:
    """Have the player discard the `cost` of `cause` card by card, and then let it `act`."""
    game.push(PAY, player, cause, cause.price, None, None if move is ABILITY else move)


def paid_for(game: State, cause: Effect) -> list[Card]:
    """The cards just discarded as a cost. Ask only from `act`."""
    return game.discard[len(game.discard) - cause.price :]
