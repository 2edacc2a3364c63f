"""From a view to whole games: one with blanks for what is hidden, or many that fill them in."""

from __future__ import annotations

from typing import Final, final

from bang.bots.mind.memory import UNKNOWN, Memory
from bang.bots.mind.uses import use_of
from bang.engine.cards import Card
from bang.engine.rng import Rng
from bang.engine.state import Player, State
from bang.engine.view import View

FINE: Final = 1 << 20
TRIES: Final = 60
GOLDEN: Final = 0.6180339887498949


def state_from(view: View, memory: Memory) -> State:
    """The game as the view shows it. Hidden hands have their size, and any card as a filler."""
    game = memory.table.copy()
    filler = game.catalog.deck[0]
    for seat in view.seats:
        player = game.players[seat.seat]
        player.role = seat.role or UNKNOWN
        player.alive = seat.alive
        player.life = seat.life
        player.max_life = seat.max_life
        player.hand = [filler] * seat.hand_size if seat.hand is None else list(seat.hand)
        if player.table != seat.table:
            player.table = seat.table
            game.refresh(player)
    game.close_ranks()
    game.discard = view.discard[::-1]
    game.aside = view.aside
    game.turn = view.turn
    game.bangs = view.bangs
    game.top = view._pending
    game.wounds = view._wounds
    return game


@final
class Worlds:
    """Deals the hidden roles and cards anew, as one seat's belief and clues weigh them.

    That seat is the one that is asked, or with `as_viewer` the memory's viewer, who may be nobody.
    """

    def __init__(self, game: State, memory: Memory, rng: Rng, as_viewer: bool = False) -> None:
        seat = memory.viewer if as_viewer else game.top.seat
        me = None if seat is None else game.players[seat]
        suspicion = memory.suspicion
        self.rng: Final = rng
        self.clues: Final = memory.clues
        self.belief: Final = suspicion.public(game) if me is None else suspicion.private(game, me)
        self.quantile = float(rng.below(FINE)) / FINE
        self.outline: Final = game.copy()
        self.sizes: Final = [len(player.hand) for player in game.players]
        self.pool: Final = game.catalog.deck.copy()
        for card in [*game.discard, *game.aside, *([] if me is None else me.hand)]:
            self.pool.remove(card)
        for player in game.players:
            for card in player.table:
                self.pool.remove(card)
        for player in self.outline.players:
            if player.seat != seat:
                player.hand = self._take_known(player)

    def _take_known(self, player: Player) -> list[Card]:
        hand: list[Card] = []
        for card in self.clues[player.seat].known:
            if len(hand) < self.sizes[player.seat] and card in self.pool:
                self.pool.remove(card)
                hand.append(card)
        return hand

    def sample(self) -> State:
        world = self.outline.copy()
        # Evenly spread points cover the deals of roles better than random ones.
        self.quantile = (self.quantile + GOLDEN) % 1.0
        self.belief.assign(world, self.quantile)
        world.deck = self.pool.copy()
        for player in world.players:
            for age in range(self.sizes[player.seat] - len(player.hand)):
                player.hand.append(self._deal(world.deck, player, age))
        self.rng.shuffle(world.deck)
        world.rng = Rng(self.rng.below(FINE) * FINE + self.rng.below(FINE))
        return world

    def _deal(self, pool: list[Card], player: Player, age: int) -> Card:
        clues = self.clues[player.seat]
        index = 0
        for _ in range(TRIES):
            index = self.rng.below(len(pool))
            if float(self.rng.below(FINE)) < FINE * clues.likelihood(
                use_of(pool[index]), age, player
            ):
                break
        card = pool[index]
        pool[index] = pool[-1]
        pool.pop()
        return card
