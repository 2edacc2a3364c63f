"""The events of A Fistful of Cards that change who plays, and what with."""

from __future__ import annotations

from typing import ClassVar, Final

from bang.engine.aims import why_not_other
from bang.engine.cards import HEARTS
from bang.engine.checks import check
from bang.engine.choices import OFFER
from bang.engine.event_cards import EventCard
from bang.engine.kinds import CardKind
from bang.engine.moves import Move, Ways
from bang.engine.state import Player, State
from bang.engine.turn import begin_turn


class BloodBrothers(EventCard):
    def on_turn_start(self, game: State, player: Player) -> None:
        if player.life > 1:
            game.push(OFFER, player, self)

    def add_moves(self, game: State, player: Player, ways: Ways, moves: list[Move]) -> None:
        for other in game.others(player):
            if other.life < other.max_life:
                moves.append(ways.at[other.seat])

    def why_not_move(self, game: State, player: Player, move: Move) -> str:
        refusal = why_not_other(game, player, move)
        if refusal is not None:
            return refusal
        target = game.target_of(move)
        return "seat-only" if target.life < target.max_life else "full-life"

    def act(self, game: State, player: Player, move: Move) -> None:
        game.hurt(player, 1, self.name, None)
        game.heal(game.target_of(move), 1, self.name)


class DeadMan(EventCard):
    def recalls(self, game: State, player: Player) -> bool:
        return game.first_out == player.seat

    def on_turn_start(self, game: State, player: Player) -> None:
        if not player.alive:
            game.revive(player, min(2, player.max_life), self.name)
            game.draw(player, 2, self.name)


class TheJudge(EventCard):
    def why_not_play(self, game: State, player: Player, kind: CardKind) -> str | None:
        return None if kind.border == "brown" else "event-forbids"


class Lasso(EventCard):
    mutes_tables: ClassVar[bool] = True


class Vendetta(EventCard):
    def on_turn_end(self, game: State, player: Player) -> None:
        if not game.terms.extra_turn:
            check(game, player, self)

    def check_matches(self, rank: int, suit: str) -> bool:
        return suit == HEARTS

    def on_check(self, game: State, player: Player, matched: bool) -> None:
        if matched:
            begin_turn(game, player.seat)
            game.amend().extra_turn = True


TURN_EVENTS: Final[list[EventCard]] = [BloodBrothers(), DeadMan(), TheJudge(), Lasso(), Vendetta()]
