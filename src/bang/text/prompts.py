"""What the table is waiting for, and how the game ended (prompts.ftl)."""

from bang.engine.catalog import catalog_for
from bang.engine.view import Decision, View
from bang.text.names import Names, name_of, parties
from bang.text.phrase import Arg, Phrase
from bang.text.story import CHECKS

CAUSES = {
    "draw": ("jesse-jones", "pedro-ramirez"),
    "shot": ("gatling",),
    "pick": ("general-store", "kit-carlson", *CHECKS),
}
"""By kind of decision, the causes with a prompt of their own."""


def prompt(view: View, names: Names) -> Phrase:
    """The question for the seat that is asked, with its cause and stakes.

    Any other viewer gets `waiting`, and once the game is over everyone gets `ending`.
    """
    decision = view.decision
    if decision is None or decision.seat != view.seat:
        return waiting(view, names)
    me = view.seats[decision.seat]
    args: dict[str, Arg] = {"count": decision.needed, "life": me.life}
    message = f"prompt-{decision.kind}"
    if decision.cause in CAUSES.get(decision.kind, ()):
        message += f"-{decision.cause}"
    if decision.source is not None:
        args["attacker"] = names[decision.source]
    if decision.kind in ("shot", "indians", "duel"):
        args["left"] = me.life - 1
    elif decision.kind == "pay":
        args["cause"] = name_of(decision.cause)
    elif decision.kind == "dying":
        message += _way_out(view, decision)
    return Phrase(message, args)


def _way_out(view: View, decision: Decision) -> str:
    character = catalog_for(view.sets).characters[view.seats[decision.seat].character]
    if "dying" in character.used_in:
        return "-ability"
    return "-two-left" if two_left(view) else ""


def two_left(view: View) -> bool:
    """Whether Beer has stopped working."""
    return sum(seat.alive for seat in view.seats) <= 2


def waiting(view: View, names: Names) -> Phrase:
    """The line for those who are not asked. It tells nothing that a spectator may not know."""
    decision = view.decision
    if decision is None:
        return ending(view, names)
    args = parties(decision.seat, decision.source, view.seat, names)
    return Phrase(f"waiting-{decision.kind}", args)


def ending(view: View, names: Names) -> Phrase:
    """Who won a finished game, and whether the viewer is among them."""
    you = "watched" if view.seat is None else "won" if view.seat in view.winners else "lost"
    winners = [names[seat] for seat in view.winners]
    return Phrase(f"ending-{view.winner}", {"you": you, "winners": winners, "count": len(winners)})
