"""The one road for damage: rescue, elimination, reward, waiting abilities, victory.

Cards only call `State.hurt`. The turn calls `settle` whenever control comes back to it, so no card
can take a short cut.
"""

from __future__ import annotations

from typing import Final, final

from bang.engine.cards import Card
from bang.engine.effects import NO_CAUSE
from bang.engine.frames import Frame
from bang.engine.picks import Pick
from bang.engine.reactions import Reaction
from bang.engine.roles import DEPUTY, OUTLAW, SHERIFF, winning_side
from bang.engine.state import Player, State, Wound

OUTLAW_REWARD: Final = 3


def settle(game: State) -> bool:
    """Finish the last effect. False if the turn cannot go on yet, or ever."""
    wounds = game.wounds
    if not wounds:
        game.notice_empty_hands()
        return True
    anyone_fell = False
    for wound in wounds:
        player = game.players[wound.seat]
        if not player.alive:
            anyone_fell = True
        elif player.life <= 0:
            game.push(RESCUE, player, NO_CAUSE, 1, wound.source)
            return False
    game.wounds = ()
    if anyone_fell:
        reward_and_punish(game, wounds)
    run_waiting_abilities(game, wounds)
    if anyone_fell:
        game.winner = winning_side(game)
        if game.winner is not None:
            game.record("over", None, detail=game.winner)
    return game.winner is None


def responsible_for(game: State, wounds: tuple[Wound, ...], role: str) -> list[Player]:
    """The living player responsible for each elimination of a role."""
    return [
        game.players[wound.source]
        for wound in wounds
        if wound.source is not None
        and game.players[wound.source].alive
        and not game.players[wound.seat].alive
        and game.players[wound.seat].role == role
    ]


def reward_and_punish(game: State, wounds: tuple[Wound, ...]) -> None:
    for player in responsible_for(game, wounds, OUTLAW):
        game.draw(player, OUTLAW_REWARD, "reward")
    for player in responsible_for(game, wounds, DEPUTY):
        if player.role == SHERIFF:
            cards = game.strip(player)
            game.discard.extend(cards)
            game.record_cards("discard", player.seat, cards, "penalty")


def run_waiting_abilities(game: State, wounds: tuple[Wound, ...]) -> None:
    """B88. The wounds are already in clockwise order."""
    game.notice_empty_hands()
    for wound in wounds:
        player = game.players[wound.seat]
        if player.alive:
            source = None if wound.source is None else game.players[wound.source]
            player.stats.ability.on_wounded(game, player, wound.amount, source)
    game.notice_empty_hands()


def eliminate(game: State, fallen: Player, source: int | None) -> None:
    fallen.alive = False
    fallen.life = 0
    game.close_ranks()
    game.record("eliminated", fallen.seat, source, detail=fallen.role)
    order_matters = False
    for player in game.others(fallen):
        if player.life > 0:  # B86
            player.stats.ability.on_elimination(game, player, fallen)
        order_matters = order_matters or player.stats.reads_discard
    cards = game.strip(fallen)
    game.record_cards("discard", fallen.seat, cards, "eliminated")
    if order_matters and len(cards) > 1 and winning_side(game) is None:
        game.aside = tuple(cards)
        game.push(CHOOSE_TOP, fallen)
    else:
        game.discard.extend(cards)


@final
class Rescue(Reaction):
    """The seat is at 0 life or less, and is asked until it is back at 1 or gives up."""

    def run(self, game: State, frame: Frame) -> bool:
        player = game.players[frame.seat]
        if player.life <= 0:
            return self.ask_or_suffer(game, frame, player)
        game.pop()
        return False

    def needed(self, game: State, frame: Frame) -> int:
        return 1 - game.players[frame.seat].life

    def answered(self, game: State, frame: Frame, player: Player) -> None:
        """The card did its own healing; `run` sees whether that was enough."""

    def suffer(self, game: State, frame: Frame, player: Player) -> None:
        eliminate(game, player, frame.source)


@final
class ChooseTop(Pick):
    """An eliminated player says which of their cards tops the discard pile (B87)."""

    def picked(self, game: State, frame: Frame, player: Player, card: Card) -> None:
        cards = list(game.aside)
        cards.remove(card)
        game.discard.extend([*cards, card])
        game.aside = ()
        game.record_cards("pick", player.seat, [card], "top")


RESCUE: Final = Rescue("dying", "dying")
CHOOSE_TOP: Final = ChooseTop("top", "top")
