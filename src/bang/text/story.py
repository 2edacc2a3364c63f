"""Events as sentences (story.ftl)."""

from collections.abc import Callable

from bang.engine.events import Event
from bang.engine.kinds import TakingCard, Weapon
from bang.text.names import Names, card_of, face_of, name_of, parties
from bang.text.phrase import Arg, Phrase

# Causes with a sentence of their own. Any other gets its kind's plain one.
PLAYS = ("bang", "duel", "jail", "gatling", "indians", "dynamite")
CHECKS = ("barrel", "jourdonnais", "jail", "dynamite")
WOUNDS = ("bang", "gatling", "duel", "indians")
DISCARDS = ("penalty", "eliminated", "replaced")


def tell(event: Event, viewer: int | None, names: Names) -> Phrase | None:
    """The sentence for an event as `viewer` saw it; None where the events around it say it all."""
    if event.kind == "over":
        return Phrase("story-over", {"side": event.detail})
    if event.kind == "reshuffle":
        return Phrase("story-reshuffle")
    teller = TELLERS.get(event.kind)
    message = event.kind if teller is None else teller(event)
    if message is None or event.seat is None:
        return None
    args = parties(event.seat, event.other, viewer, names) | _facts(event)
    return Phrase(f"story-{message}", args)


def _facts(event: Event) -> dict[str, Arg]:
    facts: dict[str, Arg] = {}
    if event.amount:
        facts["count"] = event.amount
    if event.cards:
        facts["cards"] = [card_of(card) for card in event.cards]
    if event.card is not None:
        facts["card"] = face_of(event.card) if event.kind == "check" else card_of(event.card)
        if event.kind == "play" and isinstance(event.card.kind, Weapon):
            facts["range"] = event.card.kind.weapon_range
    elif event.kind == "check":
        facts["card"] = Phrase("no-card")
    if event.kind == "eliminated":
        facts["role"] = event.detail
    if _stands_in(event):
        facts["as"] = name_of(event.cause)
    return facts


def _stands_in(event: Event) -> bool:
    card = event.card
    return event.kind in ("play", "answer") and card is not None and card.name != event.cause


def _draw(event: Event) -> str | None:
    if event.cause == "deal":
        return "deal" if event.cards else None
    if event.detail == "discard":
        return "draw-discard"
    message = "reward" if event.cause == "reward" else "draw"
    return message if event.cards else f"{message}-hidden"


def _play(event: Event) -> str | None:
    kind = None if event.card is None else event.card.kind
    if isinstance(kind, TakingCard):
        return None  # the next event names this card along with what it took
    if isinstance(kind, Weapon):
        return "play-weapon"
    if _stands_in(event):
        return "play-as"
    if event.other == event.seat:
        return "play-self"
    if event.cause in PLAYS:
        return f"play-{event.cause}"
    if event.other is not None:
        return "play-at"
    return "play" if kind is None or kind.border == "brown" else "play-table"


def _answer(event: Event) -> str:
    if _stands_in(event):
        return "answer-as"
    return f"answer-{event.detail}" if event.detail in ("duel", "indians") else "play"


def _use(event: Event) -> str | None:
    if event.cause in CHECKS:
        return None  # told with the check's result
    if event.cause == "sid-ketchum":
        return "use-sid-ketchum"
    return "use-ability" if event.card is None else "use"


def _check(event: Event) -> str:
    return f"check-{event.cause}-{event.detail}" if event.cause in CHECKS else "check"


def _take(event: Event) -> str:
    if event.other == event.seat:
        return "panic-self"
    if event.cause == "vulture-sam":
        return "inherit" if event.cards else "inherit-hidden"
    message = "panic" if event.cause == "panic" else "take"
    if event.detail == "table":
        return f"{message}-table"
    return f"{message}-hand" if event.cards else f"{message}-hidden"


def _discard(event: Event) -> str | None:
    if event.cause == "spent":
        return None  # the check has said what became of it
    if event.cause == "cat-balou":
        return "cat-balou-self" if event.other == event.seat else f"cat-balou-{event.detail}"
    return f"discard-{event.cause}" if event.cause in DISCARDS else "discard"


def _reveal(event: Event) -> str:
    if event.secret:
        return "peek" if event.cards else "peek-hidden"
    return "reveal-store" if event.cause == "general-store" else "reveal"


def _pick(event: Event) -> str:
    if event.secret:
        return "keep" if event.cards else "keep-hidden"
    return "pick-top" if event.cause == "top" else "pick"


TELLERS: dict[str, Callable[[Event], str | None]] = {
    "draw": _draw,
    "play": _play,
    "answer": _answer,
    "use": _use,
    "check": _check,
    "take": _take,
    "discard": _discard,
    "reveal": _reveal,
    "pick": _pick,
    "hurt": lambda event: f"hurt-{event.cause}" if event.cause in WOUNDS else "hurt",
    "move": lambda event: "move-dynamite" if event.cause == "dynamite" else "move",
    "pass": lambda event: None,
    "end": lambda event: None,
}
