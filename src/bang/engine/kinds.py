"""The families of cards that a set builds on.

A `why_not` hook returns a refusal code, or None to allow. The same hook decides which moves are
listed and explains a refused one, so the two cannot disagree.
"""

from __future__ import annotations

from typing import ClassVar

from mypy_extensions import i64, mypyc_attr

from bang.engine.cards import Card
from bang.engine.effects import UNLIMITED, Effect, Stats
from bang.engine.moves import Move
from bang.engine.state import Player, State


@mypyc_attr(allow_interpreted_subclasses=True)
class CardKind(Effect):
    """What all cards of one name do."""

    copies: ClassVar[str] = ""
    """Rank and suit of each copy: "9S 10H"."""

    border: ClassVar[str] = "brown"

    answers: ClassVar[tuple[str, ...]] = ()
    """The kinds of decision that it answers from the hand."""

    start_order: ClassVar[int] = 0
    """Above 0, `on_turn_start` runs for it on the table, the lowest number first."""

    def __init__(self, name: str | None = None) -> None:
        super().__init__(name)
        self.answer_kinds: tuple[str, ...] = self.answers
        self.start_rank: i64 = self.start_order

    def why_not(self, game: State, player: Player) -> str | None:
        """Whether it may be played in phase 2, whatever the target."""
        return None

    def add_moves(self, game: State, player: Player, card: Card, moves: list[Move]) -> None:
        """List the ways to play `card`, given that `why_not` allows it."""
        moves.append(card.play)

    def why_not_move(self, game: State, player: Player, move: Move) -> str:
        """Why `add_moves` left this move out."""
        return "takes-no-target"

    def reach(self, player: Player) -> i64:
        """The greatest distance to a target."""
        return UNLIMITED

    def play(self, game: State, player: Player, card: Card, move: Move) -> None:
        """Put `card`, which has left the hand, where it belongs and start its effect."""
        raise NotImplementedError

    def why_not_answer(self, game: State, player: Player) -> str | None:
        """Whether it works now in one of the decisions that it `answers`."""
        return None

    def on_answer(self, game: State, player: Player) -> None:
        """What it does besides counting as an answer."""

    def may_lie_before(self, player: Player) -> bool:
        """Whether it can ever be on this player's table."""
        return self.border != "brown"

    def on_turn_start(self, game: State, player: Player) -> None:
        """Its holder's turn begins."""


@mypyc_attr(allow_interpreted_subclasses=True)
class BrownCard(CardKind):
    """Played without a target, and discarded before its effect."""

    def play(self, game: State, player: Player, card: Card, move: Move) -> None:
        game.discard.append(card)
        self.resolve(game, player)

    def resolve(self, game: State, player: Player) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class AnswerCard(CardKind):
    """Of use only as an answer."""

    def why_not(self, game: State, player: Player) -> str | None:
        return "answer-only"


@mypyc_attr(allow_interpreted_subclasses=True)
class AimedCard(CardKind):
    """Played at a seat: by default another living player within `reach`."""

    def targets(self, game: State, player: Player) -> list[int]:
        """The seats that it may be aimed at. Do not change the list."""
        return game.within(player, self.reach(player))

    def why_not_at(self, game: State, player: Player, target: Player) -> str:
        """Why a living player is not among the `targets`."""
        return "not-yourself" if target is player else "out-of-reach"

    def add_moves(self, game: State, player: Player, card: Card, moves: list[Move]) -> None:
        for seat in self.targets(game, player):
            moves.append(card.play_at[seat])

    def why_not_move(self, game: State, player: Player, move: Move) -> str:
        if move.target is None:
            moves: list[Move] = []
            if move.card is not None:
                self.add_moves(game, player, move.card, moves)
            return "needs-target" if moves else "no-target"
        target = game.players[move.target]
        if not target.alive:
            return "target-eliminated"
        if target.seat not in self.targets(game, player):
            return self.why_not_at(game, player, target)
        return self.why_not_zone(player, target, move)

    def why_not_zone(self, player: Player, target: Player, move: Move) -> str:
        """Why a move at an allowed seat was left out."""
        return "seat-only"

    def play(self, game: State, player: Player, card: Card, move: Move) -> None:
        game.discard.append(card)
        self.resolve(game, player, game.target_of(move))

    def resolve(self, game: State, player: Player, target: Player) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class TakingCard(AimedCard):
    """Aimed at one table card, or at another player's hand for a random card (B11 to B13)."""

    def why_not_at(self, game: State, player: Player, target: Player) -> str:
        return "too-far"

    def add_moves(self, game: State, player: Player, card: Card, moves: list[Move]) -> None:
        for seat in self.targets(game, player):
            target = game.players[seat]
            if target.hand:
                moves.append(card.play_on(seat, None))
            for laid in target.table:
                moves.append(card.play_on(seat, laid))
        for laid in player.table:
            moves.append(card.play_on(player.seat, laid))

    def why_not_move(self, game: State, player: Player, move: Move) -> str:
        if move.target == player.seat:
            return self.why_not_zone(player, player, move) if player.table else "own-table-empty"
        return super().why_not_move(game, player, move)

    def why_not_zone(self, player: Player, target: Player, move: Move) -> str:
        if not (target.hand or target.table):
            return "nothing-to-take"
        if move.target_card is not None:
            return "not-on-their-table"
        if move.zone != "hand":
            return "needs-zone"
        return "not-own-hand" if target is player else "hand-empty"

    def play(self, game: State, player: Player, card: Card, move: Move) -> None:
        game.discard.append(card)
        self.take(game, player, game.target_of(move), move.target_card)

    def take(self, game: State, player: Player, target: Player, laid: Card | None) -> None:
        """Act on the table card `laid`, or with None on the target's hand."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class BlueCard(CardKind):
    """Laid on its player's table, never two of one name (B4)."""

    border: ClassVar[str] = "blue"

    def why_not(self, game: State, player: Player) -> str | None:
        return None if player.laid(self) is None else "already-in-play"

    def play(self, game: State, player: Player, card: Card, move: Move) -> None:
        game.lay(player, card)


@mypyc_attr(allow_interpreted_subclasses=True)
class Weapon(BlueCard):
    """A blue card that sets the range, and replaces the weapon before it."""

    weapon_range: ClassVar[int] = 1

    def adjust(self, stats: Stats) -> None:
        stats.reach = self.weapon_range

    def play(self, game: State, player: Player, card: Card, move: Move) -> None:
        for laid in player.table:
            if isinstance(laid.kind, Weapon):
                game.discard_laid(player, laid, "replaced")
        game.lay(player, card)
