"""The turn. One of its steps is always at the bottom of the stack."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from bang.engine.cards import pluck
from bang.engine.damage import settle
from bang.engine.effects import NO_CAUSE
from bang.engine.event_cards import event_turner, next_on_turn, turn_event
from bang.engine.frames import Frame, Step
from bang.engine.kinds import CardKind
from bang.engine.moves import END, MAX_SEATS, Move
from bang.engine.plays import hand_moves, play_card, why_not_play
from bang.engine.powers import (
    add_powers,
    discard_moves,
    use_power,
    why_not_discard,
    why_not_power_move,
)
from bang.engine.state import Player, State
from bang.engine.terms import NO_TERMS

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
class Dawn(TurnStep):
    """Under an event: what it does as a turn starts, once its entry is settled."""

    def run(self, game: State, frame: Frame) -> bool:
        player = game.players[frame.seat]
        event = game.event
        assert event is not None
        recalled = not player.alive and not game.wounds and event.recalls(game, player)
        if recalled or self.may_go_on(game, player):
            game.top = START.at[player.seat]
            event.on_turn_start(game, player)
        return False


@final
class Start(TurnStep):
    """Table cards that act before phase 1. `count` is the `start_order` reached."""

    def run(self, game: State, frame: Frame) -> bool:
        player = game.players[frame.seat]
        settled = frame.count == 0 and not game.wounds and player.alive and game.event is None
        if not settled and not self.may_go_on(game, player):
            return False
        due: CardKind | None = None
        for card in game.working_table(player):
            order = card.kind.start_rank
            if order > frame.count and (due is None or order < due.start_rank):
                due = card.kind
        if due is not None:
            game.top = frame.counting(due.start_rank)
            due.on_turn_start(game, player)
        elif player.stats.ability.prepares:
            game.top = PREPARING.at[player.seat]
            player.stats.ability.before_draw(game, player)
        else:
            begin_drawing(game, player)
        return False


@final
class Preparing(TurnStep):
    """Between the checks and phase 1, while an ability asks questions."""

    def run(self, game: State, frame: Frame) -> bool:
        player = game.players[frame.seat]
        if self.may_go_on(game, player):
            begin_drawing(game, player)
        return False


def begin_drawing(game: State, player: Player) -> None:
    drawing = DRAWING.at[player.seat]
    if game.event is not None:
        game.top = drawing.counting(len(player.hand))
        game.event.draw_phase(game, player, PHASE_ONE_CARDS)
        return
    game.top = drawing
    ability = player.stats.ability
    ability.draw_phase(game, player, ability.cards_drawn(player, PHASE_ONE_CARDS))
    if game.top is drawing:
        game.top = PLAYING.at[player.seat]


@final
class Drawing(TurnStep):
    """Phase 1, which is over when this comes to the top. Under an event `count` cards were held."""

    def run(self, game: State, frame: Frame) -> bool:
        game.top = PLAYING.at[frame.seat]
        if game.event is not None:
            game.event.after_draw(game, game.players[frame.seat], frame.count)
        return False


@final
class Playing(TurnStep):
    """Phase 2."""

    def run(self, game: State, frame: Frame) -> bool:
        player = game.players[frame.seat]
        at_rest = player.alive and not game.wounds and not game.hand_watchers and not game.debts
        return at_rest or self.may_go_on(game, player)

    def moves(self, game: State, frame: Frame) -> list[Move]:
        player = game.players[frame.seat]
        moves = hand_moves(game, player)
        duty = game.terms.duty
        may_end = duty is None or duty not in [move.card for move in moves]
        if player.stats.powers:
            add_powers(game, frame, player, moves)
        if may_end:
            moves.append(END)
        return moves

    def why_not(self, game: State, frame: Frame, move: Move) -> str:
        player = game.players[frame.seat]
        if move.is_power:
            return why_not_power_move(game, frame, player, move)
        if move is END:
            return "must-play"
        if move.verb == "discard":
            return "no-free-discard"
        if move.verb != "play" or move.card is None:
            return "not-now"
        return why_not_play(game, player, move.card, move)

    def apply(self, game: State, frame: Frame, move: Move) -> None:
        player = game.players[frame.seat]
        card = move.card
        if move is END:
            if game.log is not None:
                game.record("end", player.seat)
            game.top = DISCARDING.at[player.seat]
        elif card is None or move.is_power:
            use_power(game, player, move)
        else:
            play_card(game, player, card, move)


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
        if game.event is None:
            pass_turn(game)
        else:
            game.top = DUSK.at[player.seat]
            game.event.on_turn_end(game, player)
        return False

    def moves(self, game: State, frame: Frame) -> list[Move]:
        return discard_moves(game.players[frame.seat])

    def why_not(self, game: State, frame: Frame, move: Move) -> str:
        return why_not_discard(game.players[frame.seat], move)

    def apply(self, game: State, frame: Frame, move: Move) -> None:
        player = game.players[frame.seat]
        card = move.card
        assert card is not None
        if game.event is None or not game.event.piles_swapped:
            game.discard_held(player, card, "limit")
        else:
            pluck(player.hand, card)
            game.deck.append(card)
            game.record_cards("bury", player.seat, [card], game.event.name, secret=True)


@final
class Dusk(TurnStep):
    """Under an event: what it does as a turn ends."""

    def run(self, game: State, frame: Frame) -> bool:
        if self.may_go_on(game, game.players[frame.seat]):
            pass_turn(game)
        return False


DAWN: Final = Dawn("dawn")
START: Final = Start("start")
PREPARING: Final = Preparing("preparing")
DRAWING: Final = Drawing("drawing")
PLAYING: Final = Playing("play", "play")
DISCARDING: Final = Discarding("discard", "discard")
DUSK: Final = Dusk("dusk")


def begin_turn(game: State, seat: i64) -> None:
    player = game.players[seat]
    game.turn = seat
    game.bangs = 0
    game.terms = NO_TERMS
    game.top = START.at[seat] if game.event is None else DAWN.at[seat]
    if game.muted or player.stats.mutes_tables or player.borrowed is not None:
        player.borrowed = None  # D38
        game.refresh_all()
    if game.log is not None:
        game.record("turn", seat)


def pass_turn(game: State) -> None:
    """End the turn here and now."""
    if game.event is None and not game.event_pile:
        begin_turn(game, game.left_of(game.players[game.turn]).seat)
        return
    player = next_on_turn(game)
    begin_turn(game, player.seat)
    if game.event_pile and player is event_turner(game):
        game.top = DAWN.at[player.seat]
        turn_event(game, player)


def phase_of(game: State) -> str:
    """The phase as a position names it: `start` until phase 1 is over, then `play`."""
    frame = game.top
    while frame.below is not None:
        frame = frame.below
    step = frame.step
    return "play" if step is PLAYING or step is DISCARDING or step is DUSK else "start"
