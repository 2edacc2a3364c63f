"""The families of cards that a set builds on.

A `why_not` hook returns a refusal code, or None to allow. The same hook decides which moves are
listed and explains a refused one, so the two cannot disagree.
"""

from __future__ import annotations

from typing import ClassVar

from mypy_extensions import i64, mypyc_attr

from bang.engine.aims import add_holdings, add_seats, why_not_holding
from bang.engine.cards import Card
from bang.engine.effects import Effect, Stats
from bang.engine.moves import Move, Ways
from bang.engine.powers import charge
from bang.engine.state import Player, State


@mypyc_attr(allow_interpreted_subclasses=True)
class CardKind(Effect):
    """What all cards of one name do."""

    copies: ClassVar[str] = ""
    """Rank and suit of each copy: "9S 10H"."""

    border: ClassVar[str] = "brown"
    """A "green" card of any family is laid first, and acts when it is used in a later turn."""

    answers: ClassVar[tuple[str, ...]] = ()
    """The kinds of decision that it answers from the hand."""

    start_order: ClassVar[int] = 0
    """Above 0, `on_turn_start` runs for it on the table, the lowest number first."""

    def __init__(self, name: str | None = None) -> None:
        super().__init__(name)
        self.answer_kinds: tuple[str, ...] = self.answers
        self.start_rank: i64 = self.start_order
        self.waits: bool = self.border == "green"
        self.has_terms: bool = self.waits or self.price > 0
        if self.waits and not self.power_kinds:
            self.power_kinds = ("play",)
        self.faces: dict[str, Card] = {}  # its cards, in whichever sets they come

    def why_not(self, game: State, player: Player) -> str | None:
        """Whether it may be played in phase 2, whatever the target."""
        return None

    def play(self, game: State, player: Player, card: Card, move: Move) -> None:
        """Put `card`, which has left the hand, where it belongs and start its effect."""
        game.discard.append(card)
        if self.price:
            charge(game, player, self, move)
        else:
            self.act(game, player, move)

    def is_lost_on(self, game: State, player: Player, target: Player, move: Move) -> bool:
        if target.stats.ability.immunity is None or move.card is None:
            return False
        return game.ignores(target, player, self, [move.card])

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
class PlainCard(CardKind):
    """Played without a target, and discarded before its effect."""

    def act(self, game: State, player: Player, move: Move) -> None:
        self.resolve(game, player)

    def resolve(self, game: State, player: Player) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class AnswerCard(CardKind):
    """Of use only as an answer."""

    def why_not(self, game: State, player: Player) -> str | None:
        return "answer-only"


@mypyc_attr(allow_interpreted_subclasses=True)
class AreaCard(CardKind):
    """Puts a step to every other player. They come up clockwise from the player's left (B41)."""

    def act(self, game: State, player: Player, move: Move) -> None:
        for target in reversed(game.others(player)):
            if not self.is_lost_on(game, player, target, move):
                self.threaten(game, player, target)

    def threaten(self, game: State, player: Player, target: Player) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class AimedCard(CardKind):
    """Played at a seat: by default another living player within `reach`."""

    def targets(self, game: State, player: Player) -> list[int]:
        """The seats that it may be aimed at. Do not change the list."""
        return game.within(player, self.reach(player))

    def why_not_at(self, game: State, player: Player, target: Player) -> str:
        """Why a living player is not among the `targets`."""
        return "not-yourself" if target is player else "out-of-reach"

    def add_moves(self, game: State, player: Player, ways: Ways, moves: list[Move]) -> None:
        add_seats(self.targets(game, player), ways, moves)

    def why_not_move(self, game: State, player: Player, move: Move) -> str:
        if move.target is None:
            moves: list[Move] = []
            if move.card is not None:
                self.add_moves(game, player, move.card.plays, moves)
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

    def act(self, game: State, player: Player, move: Move) -> None:
        target = game.target_of(move)
        if not self.is_lost_on(game, player, target, move):
            self.resolve(game, player, target)

    def resolve(self, game: State, player: Player, target: Player) -> None:
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class TakingCard(AimedCard):
    """Aimed at one table card, or at another player's hand for a random card (B11 to B13)."""

    def why_not_at(self, game: State, player: Player, target: Player) -> str:
        return "too-far"

    def add_moves(self, game: State, player: Player, ways: Ways, moves: list[Move]) -> None:
        for seat in self.targets(game, player):
            add_holdings(game.players[seat], ways, moves)
        for laid in player.table:
            if laid is not ways.bare.card:  # a green card is spent before it acts
                moves.append(ways.on(player.seat, laid))

    def why_not_move(self, game: State, player: Player, move: Move) -> str:
        if move.target != player.seat:
            return super().why_not_move(game, player, move)
        if move.target_card is move.card:
            return "not-itself"
        return self.why_not_zone(player, player, move) if player.table else "own-table-empty"

    def why_not_zone(self, player: Player, target: Player, move: Move) -> str:
        return why_not_holding(player, target, move)

    def act(self, game: State, player: Player, move: Move) -> None:
        target = game.target_of(move)
        if not self.is_lost_on(game, player, target, move):
            self.take(game, player, target, move.target_card)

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
