"""Playing a hand card in phase 2."""

from __future__ import annotations

from bang.engine.cards import Card, pluck
from bang.engine.kinds import CardKind
from bang.engine.moves import Move
from bang.engine.powers import can_pay
from bang.engine.state import Player, State


def why_barred(game: State, player: Player, card: Card, kind: CardKind) -> str | None:
    """What the round or the turn has against playing a card as `kind`, in answer too."""
    if game.event is None:
        return None
    suit = game.terms.suit
    if suit is not None and player.seat == game.turn and game.suit_of(card) != suit:
        return "wrong-suit"
    return game.event.why_not_play(game, player, kind)


def why_not_as(game: State, player: Player, card: Card, kind: CardKind) -> str | None:
    if kind.waits:
        refusal = None if player.laid(kind) is None else "already-in-play"
    else:
        refusal = kind.why_not(game, player)
        if refusal is None and kind.price and not can_pay(game, player, kind, card):
            refusal = "cannot-pay"
    return why_barred(game, player, card, kind) if refusal is None else refusal


def playable_as(game: State, player: Player, card: Card) -> CardKind | None:
    """What the card would be played as, or None if it cannot be."""
    kind = card.kind
    if why_not_as(game, player, card, kind) is None:
        return kind
    ability = player.stats.ability
    stand_in = ability.stand_in(kind) if ability.has_stand_ins else None
    if stand_in is not None and why_not_as(game, player, card, stand_in) is None:
        return stand_in
    return None


def intended_kind(game: State, player: Player, card: Card) -> CardKind:
    """What a player who tries the card means it as, allowed or not."""
    if card.kind.why_not(game, player) == "answer-only":
        return player.stats.ability.stand_in(card.kind) or card.kind
    return card.kind


def hand_moves(game: State, player: Player) -> list[Move]:
    usual = game.event is None and not player.stats.ability.has_stand_ins
    moves: list[Move] = []
    twins = 0
    for card in player.hand:
        if card.has_twin:
            twins += 1
        if usual and not card.kind.has_terms:
            if card.kind.why_not(game, player) is None:
                card.kind.add_moves(game, player, card.plays, moves)
        elif (kind := playable_as(game, player, card)) is not None:
            if kind.waits:
                moves.append(card.play)
            else:
                kind.add_moves(game, player, card.plays, moves)
    return moves if twins < 2 or not holds_twins(player) else list(dict.fromkeys(moves))


def holds_twins(player: Player) -> bool:
    for card in player.hand:  # noqa: SIM110 (a generator is slow when compiled)
        if card.has_twin and player.hand.count(card) > 1:
            return True
    return False


def why_not_play(game: State, player: Player, card: Card, move: Move) -> str:
    if card not in player.hand:
        return "not-in-hand"
    kind = intended_kind(game, player, card)
    refusal = why_not_as(game, player, card, kind)
    return refusal or ("lay-first" if kind.waits else kind.why_not_move(game, player, move))


def play_card(game: State, player: Player, card: Card, move: Move) -> None:
    ability = player.stats.ability
    kind = playable_as(game, player, card) if ability.has_stand_ins else card.kind
    assert kind is not None
    pluck(player.hand, card)
    if game.log is not None:
        game.record("play", player.seat, move.target, kind.name, card)
    if card is game.terms.duty:
        game.amend().duty = None
    if kind.waits:
        game.lay(player, card)
        game.amend().fresh += (card,)
    else:
        kind.play(game, player, card, move)
    if ability.minds_plays:
        ability.on_played(game, player, move)
