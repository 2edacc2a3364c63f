"""A view as the messages and choices that a client shows, so that the client needs no rules."""

from typing import cast

from bang import text
from bang.engine.cards import Card
from bang.engine.moves import ABILITY, Move
from bang.engine.view import View
from bang.game import Game
from bang.illegal import IllegalMove
from bang.server import wire
from bang.text import Names, Phrase


def put_into_words(game: Game, view: View, names: Names, events_from: int) -> wire.Words:
    story = text.tell_all(view.events_since(events_from), view.seat, names)
    return {
        "story": [_data(phrase) if phrase else None for phrase in story],
        "prompt": _data(text.prompt(view, names)),
        "choices": [_choice(move, view, names) for move in view.moves],
        "obstacles": _obstacles(game, view, names),
    }


def _data(phrase: Phrase) -> wire.PhraseData:
    return cast("wire.PhraseData", phrase.to_dict())


def _text(card: Card | None) -> str | None:
    return None if card is None else card.text


def _choice(move: Move, view: View, names: Names) -> wire.Choice:
    warning = text.slip(move, view)
    return {
        "move": move.text,
        "verb": move.verb,
        "card": _text(move.card),
        "target": move.target,
        "zone": move.zone,
        "target_card": _text(move.target_card),
        "label": _data(text.label(move, view, names)),
        "warning": _data(warning) if warning else None,
    }


def _obstacles(game: Game, view: View, names: Names) -> list[wire.Obstacle]:
    """The engine's own reasons, for the asked seat alone."""
    if view.seat is None or not view.moves:
        return []
    obstacles: list[wire.Obstacle] = []
    for move in _left_out(view, view.seats[view.seat].hand or ()):
        try:
            game.legal(move)
        except IllegalMove as error:
            reason = _data(text.reason(error.refusal, view.seat, names))
            obstacles.append({"card": _text(move.card), "target": move.target, "reason": reason})
    return obstacles


def _left_out(view: View, hand: tuple[Card, ...]) -> list[Move]:
    """What a player might try: a card that has no move, or an aimed one at another seat."""
    tries = [ABILITY]
    for card in dict.fromkeys(hand):
        targets = {move.target for move in view.moves if move.card is card}
        if not targets:
            tries.append(card.play)
        elif None not in targets:
            tries += [card.play_at[seat.seat] for seat in view.seats if seat.seat not in targets]
    return tries
