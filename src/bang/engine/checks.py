"""Checks: turning the top card of the deck for its rank and suit."""

from __future__ import annotations

from typing import Final, final

from bang.engine.cards import Card
from bang.engine.effects import Effect
from bang.engine.frames import Frame
from bang.engine.picks import Pick, set_aside
from bang.engine.state import Player, State


def check(game: State, player: Player, cause: Effect) -> None:
    """Make a check, and give the result to `cause.on_check`, perhaps after a decision."""
    count = player.stats.check_cards
    if count > 1 and len(game.deck) + len(game.discard) > 1:
        set_aside(game, player, count, cause.name)
        game.push(CHOOSE_CHECK, player, cause)
        return
    cards = game.from_deck(1, [])
    game.discard.extend(cards)
    conclude(game, player, cause, cards[0] if cards else None)


def conclude(game: State, player: Player, cause: Effect, card: Card | None) -> None:
    matched = card is not None and cause.check_matches(card.rank, game.suit_of(card))
    game.record("check", player.seat, None, cause.name, card, 0, "match" if matched else "no-match")
    cause.on_check(game, player, matched)


@final
class ChooseCheck(Pick):
    """Several cards were turned, and one counts. All are discarded in the order turned."""

    def picked(self, game: State, frame: Frame, player: Player, card: Card) -> None:
        game.discard.extend(game.aside)
        game.aside = ()
        conclude(game, player, frame.cause, card)


CHOOSE_CHECK: Final = ChooseCheck("choose-check", "pick")
