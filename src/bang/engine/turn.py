"""The turn. One of its steps is always at the bottom of the stack."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from bang.engine.cards import Card, pluck
from bang.engine.damage import settle
from bang.engine.effects import NO_CAUSE
from bang.engine.frames import Frame, Step
from bang.engine.kinds import CardKind
from bang.engine.moves import END, MAX_SEATS, Move
from bang.engine.powers import add_powers, discard_moves, use_power, why_not_discard, why_not_power
from bang.engine.state import Player, State

PHASE_ONE_CARDS: Final = 2


class TurnStep(Step):
    """A stage of the turn."""

    def __init__(self, name: str, kind: str = "") -> None:
        super().__init__(name, kind)
        self.at: Final = [
            Frame(self, seat, NO_CAUSE, 0, None, (), None) for seat in range(MAX_SEATS)
        ]

    def may_go_on(self, game: State, player: Player) -> bool:
        """Settle the last effect. A player whom it eliminated gives up the turn (B40)."""
        if not settle(game):
            return False
        if not player.alive:
            pass_turn(game)
        return player.alive


@final
class Start(TurnStep):
    """Table cards that act before phase 1. `count` is the `start_order` reached."""

    def run(self, game: State, frame: Frame) -> bool:
        player = game.players[frame.seat]
        unsettled = frame.count > 0 or len(game.wounds) > 0 or not player.alive
        if unsettled and not self.may_go_on(game, player):
            return False
        due: CardKind | None = None
        for card in game.working_table(player):
            order = card.kind.start_rank
            if order > frame.count and (due is None or order < due.start_rank):
                due = card.kind
        if due is not None:
            game.top = frame.counting(due.start_rank)
            due.on_turn_start(game, player)
        else:
            game.top = drawing = DRAWING.at[player.seat]
            player.stats.ability.draw_phase(game, player, PHASE_ONE_CARDS)
            if game.top is drawing:
                game.top = PLAYING.at[player.seat]
        return False


@final
class Drawing(TurnStep):
    """Phase 1 while it asks questions. It is over when this comes to the top again."""

    def run(self, game: State, frame: Frame) -> bool:
        game.top = PLAYING.at[frame.seat]
        return False


@final
class Playing(TurnStep):
    """Phase 2."""

    def run(self, game: State, frame: Frame) -> bool:
        player = game.players[frame.seat]
        at_rest = player.alive and not game.wounds and not game.hand_watchers
        return at_rest or self.may_go_on(game, player)

    def moves(self, game: State, frame: Frame) -> list[Move]:
        player = game.players[frame.seat]
        stand_ins = player.stats.ability.has_stand_ins
        moves: list[Move] = []
        twins = 0
        for card in player.hand:
            if card.has_twin:
                twins += 1
            if card.kind.why_not(game, player) is None:
                card.kind.add_moves(game, player, card, moves)
            elif stand_ins and (kind := playable_as(game, player, card)) is not None:
                kind.add_moves(game, player, card, moves)
        if player.stats.powers:
            add_powers(game, frame, player, moves)
        moves.append(END)
        return moves if twins < 2 else list(dict.fromkeys(moves))

    def why_not(self, game: State, frame: Frame, move: Move) -> str:
        player = game.players[frame.seat]
        card = move.card
        if move.verb in ("ability", "use"):
            return why_not_power(game, frame, player, move) or "not-now"
        if move.verb == "discard":
            return "no-free-discard"
        if move.verb != "play" or card is None:
            return "not-now"
        if card not in player.hand:
            return "not-in-hand"
        kind = intended_kind(game, player, card)
        return kind.why_not(game, player) or kind.why_not_move(game, player, move)

    def apply(self, game: State, frame: Frame, move: Move) -> None:
        player = game.players[frame.seat]
        card = move.card
        if move is END:
            if game.log is not None:
                game.record("end", player.seat)
            game.top = DISCARDING.at[player.seat]
        elif card is None or move is card.use:
            use_power(game, player, move)
        else:
            stand_ins = player.stats.ability.has_stand_ins
            kind = playable_as(game, player, card) if stand_ins else card.kind
            assert kind is not None
            pluck(player.hand, card)
            if game.log is not None:
                game.record("play", player.seat, move.target, kind.name, card)
            kind.play(game, player, card, move)


def playable_as(game: State, player: Player, card: Card) -> CardKind | None:
    """What the card would be played as in phase 2, or None if it cannot be."""
    kind = card.kind
    if kind.why_not(game, player) is None:
        return kind
    stand_in = player.stats.ability.stand_in(kind)
    return stand_in if stand_in is not None and stand_in.why_not(game, player) is None else None


def intended_kind(game: State, player: Player, card: Card) -> CardKind:
    """What a player who tries the card in phase 2 means it as, allowed or not."""
    if card.kind.why_not(game, player) == "answer-only":
        return player.stats.ability.stand_in(card.kind) or card.kind
    return card.kind


@final
class Discarding(TurnStep):
    """Phase 3."""

    def needed(self, game: State, frame: Frame) -> int:
        player = game.players[frame.seat]
        return len(player.hand) - player.stats.ability.hand_limit(player)

    def run(self, game: State, frame: Frame) -> bool:
        player = game.players[frame.seat]
        if len(player.hand) > player.stats.ability.hand_limit(player):
            return True
        pass_turn(game)
        return False

    def moves(self, game: State, frame: Frame) -> list[Move]:
        return discard_moves(game.players[frame.seat])

    def why_not(self, game: State, frame: Frame, move: Move) -> str:
        return why_not_discard(game.players[frame.seat], move)

    def apply(self, game: State, frame: Frame, move: Move) -> None:
        assert move.card is not None
        game.discard_held(game.players[frame.seat], move.card, "limit")


START: Final = Start("start")
DRAWING: Final = Drawing("drawing")
PLAYING: Final = Playing("play", "play")
DISCARDING: Final = Discarding("discard", "discard")


def begin_turn(game: State, seat: i64) -> None:
    game.turn = seat
    game.bangs = 0
    game.top = START.at[seat]
    if game.log is not None:
        game.record("turn", seat)


def pass_turn(game: State) -> None:
    """End the turn here and now."""
    begin_turn(game, game.left_of(game.players[game.turn]).seat)


def phase_of(game: State) -> str:
    """The phase as a position names it: `start` until phase 1 is over, then `play`."""
    frame = game.top
    while frame.below is not None:
        frame = frame.below
    return "start" if frame.step is START or frame.step is DRAWING else "play"
