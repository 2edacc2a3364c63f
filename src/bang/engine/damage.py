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
from bang.engine.roles import DEPUTY, OUTLAW, QUARRY, SHERIFF, TRIO, winning_side
from bang.engine.state import Player, State, Wound

REWARD: Final = 3


def settle(game: State) -> bool:
    """Finish the last effect. False if the turn cannot go on yet, or ever."""
    wounds = game.wounds
    if not wounds:
        if game.debts:
            game.pay_debts()
        game.notice_empty_hands()
        return True
    anyone_fell = False
    for wound in wounds:
        player = game.players[wound.seat]
        if not player.alive:
            anyone_fell = True
        elif player.life <= 0 and not player.ghost:
            game.push(RESCUE, player, NO_CAUSE, 1, wound.source)
            return False
    game.wounds = ()
    if not anyone_fell:
        run_waiting_abilities(game, wounds)
        return True
    fatal = [wound for wound in wounds if not game.players[wound.seat].alive]
    hunter = successful_hunter(game, fatal)
    if game.first_out is None and tracks_first_out(game):
        game.first_out = fatal[0].seat
    for wound in fatal:
        fallen = game.players[wound.seat]
        for player in game.others(fallen):
            player.stats.ability.on_outliving(game, player, fallen)
    reward_and_punish(game, fatal)
    run_waiting_abilities(game, wounds)
    game.winner = winning_side(game) if hunter is None else hunter.role
    if game.winner is not None:
        game.record("over", None, detail=game.winner)
    return game.winner is None


def tracks_first_out(game: State) -> bool:
    return len(game.players) == TRIO or len(game.catalog.events) > 0


def responsible_for(game: State, wound: Wound) -> Player | None:
    """The opponent behind a wound, if there is one and they live."""
    if wound.source is None or not game.players[wound.source].alive:
        return None
    return game.players[wound.source]


def successful_hunter(game: State, fatal: list[Wound]) -> Player | None:
    """Whoever made the first elimination at a table of three, if it was of their quarry (B82)."""
    if len(game.players) == TRIO and game.first_out is None:
        for wound in fatal:
            player = responsible_for(game, wound)
            if player is not None and QUARRY[player.role] == game.players[wound.seat].role:
                return player
    return None


def reward_and_punish(game: State, fatal: list[Wound]) -> None:
    for wound in fatal:
        player = responsible_for(game, wound)
        wanted = game.players[wound.seat].role == OUTLAW or len(game.players) == TRIO
        if player is not None and wanted:
            game.draw(player, REWARD, "reward")
    for wound in fatal:
        player = responsible_for(game, wound)
        if player and player.role == SHERIFF and game.players[wound.seat].role == DEPUTY:
            cards = game.strip(player)
            game.discard.extend(cards)
            game.record_cards("discard", player.seat, cards, "penalty")


def run_waiting_abilities(game: State, wounds: tuple[Wound, ...]) -> None:
    """B88. The wounds are already in clockwise order."""
    if game.debts:
        game.pay_debts()
    game.notice_empty_hands()
    for wound in wounds:
        player = game.players[wound.seat]
        if player.alive:
            source = None if wound.source is None else game.players[wound.source]
            player.stats.ability.on_wounded(game, player, wound.amount, source)
    game.notice_empty_hands()


def is_standing(player: Player) -> bool:
    """Alive, and not awaiting rescue (B86)."""
    return player.life > 0 or player.ghost


def dismiss(game: State, player: Player, cause: str) -> None:
    """Eliminate a player who took no wound. Nobody is responsible."""
    game.wounds += (Wound(player.seat, 0, None),)
    eliminate(game, player, None, cause)


def eliminate(game: State, fallen: Player, source: int | None, cause: str = "") -> None:
    fallen.alive = fallen.ghost = False
    fallen.life = 0
    fallen.borrowed = None
    game.close_ranks()
    game.record("eliminated", fallen.seat, source, cause, None, 0, fallen.role)
    order_matters = False
    top = game.top
    for player in game.others(fallen):
        if is_standing(player):
            player.stats.ability.on_elimination(game, player, fallen)
        if game.top is not top:  # an ability is asking who gets the cards, and will place them all
            game.refresh(fallen)
            return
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
