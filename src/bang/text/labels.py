"""Moves as the words on a button (labels.ftl)."""

from bang.engine.cards import Card
from bang.engine.catalog import catalog_for
from bang.engine.kinds import Weapon
from bang.engine.moves import Move
from bang.engine.view import Decision, View
from bang.text.names import Names, face_of, name_of
from bang.text.phrase import Arg, Phrase
from bang.text.story import CHECKS

# Cards and characters with a label of their own. Any other gets a plain one.
PLAYS = ("beer", "saloon", "stagecoach", "wells-fargo", "gatling", "indians", "dynamite")
AIMS = ("duel", "jail")
ABILITIES = ("jourdonnais", "sid-ketchum")


def label(move: Move, view: View, names: Names) -> Phrase:
    """What one of `view.moves` does. Moves that differ only in a card's copy get equal labels."""
    decision = view.decision
    if decision is None:
        raise ValueError("a finished game has no moves to label")
    args: dict[str, Arg] = {}
    if move.card is not None:
        args["card"] = name_of(move.card.name)
    if move.target is not None:
        args["target"] = names[move.target]
        args["you"] = "target" if move.target == view.seat else "neither"
    if move.target_card is not None:
        args["laid"] = name_of(move.target_card.name)
    if move.card is None:
        message = _cardless(move, view, decision, args)
    elif move.verb == "play":
        message = _play(move, move.card, view, decision, args)
    elif move.verb == "pick":
        message = _pick(move.card, view, decision, args)
    else:
        message = "use-barrel" if move.verb == "use" and move.card.name == "barrel" else move.verb
    return Phrase(f"move-{message}", args)


def _cardless(move: Move, view: View, decision: Decision, args: dict[str, Arg]) -> str:
    if move.verb == "pass":
        return f"pass-{decision.kind}"
    if move.verb == "ability":
        character = view.seats[decision.seat].character
        return f"ability-{character}" if character in ABILITIES else "ability"
    if move.zone == "discard":
        args["card"] = name_of(view.discard[0].name)
        return "draw-discard"
    return move.verb if move.target is None else "draw-hand"


def _play(move: Move, card: Card, view: View, decision: Decision, args: dict[str, Arg]) -> str:
    character = catalog_for(view.sets).characters[view.seats[decision.seat].character]
    stand_in = character.stand_in(card.kind)
    if decision.kind != "play":
        if stand_in is not None and decision.kind not in card.kind.answers:
            args["as"] = name_of(stand_in.name)
            return "answer-as"
        return f"answer-{decision.kind}"
    if move.zone is not None or move.target_card is not None:
        return "take-table" if move.zone is None else "take-hand"
    if move.target is not None:
        if stand_in is not None and "shot" in card.kind.answers:
            args["as"] = name_of(stand_in.name)
            return "aim-as"
        return f"aim-{card.name}" if card.name in AIMS else "aim"
    if isinstance(card.kind, Weapon):
        args["range"] = card.kind.weapon_range
        return "play-weapon"
    return f"play-{card.name}" if card.name in PLAYS else "play"


def _pick(card: Card, view: View, decision: Decision, args: dict[str, Arg]) -> str:
    if decision.kind == "top":
        return "top"
    if decision.cause not in CHECKS:
        return "keep" if decision.cause == "kit-carlson" else "pick"
    matches = catalog_for(view.sets).effects[decision.cause].check_matches(card.rank, card.suit)
    args["card"] = face_of(card)
    args["result"] = "match" if matches else "no-match"
    return f"count-{decision.cause}"
