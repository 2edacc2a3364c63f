"""Warnings about legal moves that nobody makes on purpose (prompts.ftl)."""

from bang.engine.moves import ABILITY, PASS, Move
from bang.engine.view import Decision, View
from bang.text.phrase import Phrase
from bang.text.prompts import two_left


def slip(move: Move, view: View) -> Phrase | None:
    """The warning to show before one of `view.moves` is made, if it needs one."""
    decision = view.decision
    if decision is None or decision.seat != view.seat:
        return None
    if decision.kind == "play":
        message = _wasted_healing(move, view, decision)
    elif decision.kind == "dying":
        message = _needless_death(view, decision) if move is PASS else None
    elif decision.kind in ("shot", "indians", "duel"):
        message = _bad_defence(move, view, decision)
    else:
        message = None
    return None if message is None else Phrase(f"slip-{message}")


def _wasted_healing(move: Move, view: View, decision: Decision) -> str | None:
    me = view.seats[decision.seat]
    if move.card is not None and move.card.name == "beer":
        if two_left(view):
            return "beer-two-left"
        return "beer-full-life" if me.life == me.max_life else None
    heals = move is ABILITY and me.character == "sid-ketchum"
    return "ability-full-life" if heals and me.life == me.max_life else None


def _needless_death(view: View, decision: Decision) -> str | None:
    beers = _answers_in_hand(view, decision)
    if beers >= decision.needed:
        return "dying-with-beer"
    bought = (view.seats[decision.seat].hand_size - beers) // 2 if ABILITY in view.moves else 0
    return "dying-with-ability" if beers + bought >= decision.needed else None


def _bad_defence(move: Move, view: View, decision: Decision) -> str | None:
    me = view.seats[decision.seat]
    answers = _answers_in_hand(view, decision)
    checks = sum(each.verb in ("use", "ability") for each in view.moves)
    if move is PASS and me.life <= 1:
        if answers >= decision.needed:
            return "lethal-with-answer"
        return "lethal-with-check" if answers + checks >= decision.needed else None
    # Suzy Lafayette may draw the second Missed! by playing her last card (B77).
    may_draw = me.character == "suzy-lafayette" and me.hand_size == 1
    too_few = answers + checks < decision.needed and not may_draw
    return "too-few-answers" if move.verb == "play" and too_few else None


def _answers_in_hand(view: View, decision: Decision) -> int:
    return sum(card.play in view.moves for card in view.seats[decision.seat].hand or ())
