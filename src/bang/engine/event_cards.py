"""Event cards: rules that bind everybody for one round."""

from __future__ import annotations

from typing import ClassVar

from mypy_extensions import mypyc_attr

from bang.engine.cards import Card
from bang.engine.effects import Effect
from bang.engine.kinds import CardKind
from bang.engine.roles import first_player
from bang.engine.state import Player, State


@mypyc_attr(allow_interpreted_subclasses=True)
class EventCard(Effect):
    """Its hooks run while it is in force. `adjust` and its power apply to every seat."""

    mutes_abilities: ClassVar[bool] = False
    mutes_tables: ClassVar[bool] = False
    reverses_turns: ClassVar[bool] = False

    flattens_distance: ClassVar[bool] = False
    """Every seat is next to every other."""

    swaps_piles: ClassVar[bool] = False
    """Phase 1 draws from the discard pile, and phase 3 discards onto the deck."""

    has_ghosts: ClassVar[bool] = False
    """Those whom it `recalls` come back as ghosts, and it dismisses them as their turn ends."""

    needs_spares: ClassVar[bool] = False
    """Each seat is dealt a second character."""

    minds_draw_order: ClassVar[bool] = False
    """Cards picked in phase 1 enter the hand in the order of the deck."""

    def __init__(self, name: str | None = None) -> None:
        super().__init__(name)
        self.abilities_off: bool = self.mutes_abilities
        self.tables_off: bool = self.mutes_tables
        self.all_adjacent: bool = self.flattens_distance
        self.piles_swapped: bool = self.swaps_piles

    def suit_of(self, card: Card) -> str:
        return card.suit

    def why_not_play(self, game: State, player: Player, kind: CardKind) -> str | None:
        """A refusal code if a hand card may not be played as `kind`, in phase 2 or as an answer."""
        return None

    def on_entry(self, game: State, player: Player) -> None:
        """`player` has just turned it."""

    def recalls(self, game: State, player: Player) -> bool:
        """Whether an eliminated seat takes its turn. `on_turn_start` must then revive it."""
        return False

    def on_turn_start(self, game: State, player: Player) -> None:
        """A turn begins, before any check."""

    def draw_phase(self, game: State, player: Player, count: int) -> None:
        """Phase 1, in which the rules give `count` cards."""
        ability = player.stats.ability
        ability.draw_phase(game, player, ability.cards_drawn(player, count))

    def after_draw(self, game: State, player: Player, held: int) -> None:
        """Phase 1 is over. Before it, the hand had `held` cards."""

    def on_turn_end(self, game: State, player: Player) -> None:
        """Phase 3 is over."""


def next_on_turn(game: State) -> Player:
    event = game.event
    step = -1 if event is not None and event.reverses_turns else 1
    seat: int = game.turn
    while True:
        seat = (seat + step) % len(game.players)
        player = game.players[seat]
        if player.alive or (event is not None and event.recalls(game, player)):
            return player


def event_turner(game: State) -> Player:
    """Who had the first turn; once they are out, the next living player.

    One who comes back does not take the pile again, or that event would outlast its round.
    """
    first = first_player(game)
    return first if first.alive and game.first_out != first.seat else game.left_of(first)


def turn_event(game: State, player: Player) -> None:
    game.event = event = game.event_pile[0]
    game.event_pile = game.event_pile[1:]
    game.refresh_all()
    game.record("event", player.seat, None, event.name)
    game.notice_empty_hands()  # H6: an ability that was off acts as soon as it is back
    event.on_entry(game, player)
