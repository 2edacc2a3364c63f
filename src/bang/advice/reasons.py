"""Why a move is suggested, for each kind of decision (hints.ftl)."""

from collections.abc import Callable

from bang.advice.effects import FAVOURS, effect_of, worth_of
from bang.advice.standing import standing
from bang.bots.mind import knacks, uses
from bang.bots.mind.attacks import held
from bang.bots.mind.sense import free_gain
from bang.bots.mind.situation import Situation
from bang.bots.mind.uses import is_burden, is_laying, use_in_turn, use_of
from bang.bots.mind.worth import is_useless
from bang.engine.cards import Card
from bang.engine.moves import END, PASS, Move
from bang.engine.state import Player
from bang.engine.view import View
from bang.text import Names, Phrase, name_of
from bang.text.phrase import Arg

Told = tuple[str, Player | None]
"""A sentence, and the other player whom it is about."""

FREE_GAINS = {
    uses.SUPPLY: "supply",
    uses.SIGHT: "sight",
    uses.GUARD: "guard",
    uses.COVER: "cover",
    uses.DRINK: "heal",
    uses.TONIC: "heal",
    uses.RAID: "sweep-wins",
    uses.VOLLEY: "sweep-wins",
}
ATTACKS = ("finish", "frail", "threat", "well-armed", "attack")
STRIPS = ("remove-held", "last-card")
ABOUT_NOBODY = ("give-friend", "give-foe", "unseen-card", "copy", "bomb", "take-least", "sweep")
DECLINED = ("hard-liquor", "new-identity", "blood-brothers")


def reasons_for(now: Situation, move: Move, view: View, names: Names) -> list[Phrase]:
    """What the move is good for and, if it concerns another player, what they are to this one."""
    message, other = BY_KIND.get(now.game.top.step.kind, _scored)(now, move, view)
    args: dict[str, Arg] = {"life": now.me.life, "shots": held(now.me, uses.SHOT)}
    args["ward"] = "you" if now.ward is now.me else "sheriff"
    card = view.discard[0] if move.zone == "discard" else move.card
    laid = move.target_card
    if laid is None and other is not None and card is not None:
        laid = other.laid(card.kind)  # swept away by laying its like
    for key, each in (("card", card or laid), ("laid", laid)):
        if each is not None:
            args[key] = name_of(each.name)
    if other is not None:
        args |= {"target": names[other.seat], "lives": other.life, "cards": len(other.hand)}
    sentences = [Phrase(f"why-{message}", args)]
    if other is not None and other is not now.me and other.alive and message not in ABOUT_NOBODY:
        sentences.append(standing(now, other, message in FAVOURS, names))
    return sentences


def _scored(now: Situation, move: Move, view: View) -> Told:
    return ("only", None) if len(view.moves) == 1 else effect_of(now, move)


def _play(now: Situation, move: Move, view: View) -> Told:
    if move is END:
        return _end(now, view), None
    if is_laying(move):
        return "green", None
    use = uses.OTHER if move.card is None else use_of(move.card)
    if free_gain(now.game, now.me, [move]) is not None:
        if use in FREE_GAINS:
            return FREE_GAINS[use], None
        return "defuse", now.game.target_of(move)
    if END not in view.moves and move.card is view.duty:
        return "duty", None
    if use == uses.BRAWL:
        return "brawl", None
    message, other = effect_of(now, move)
    if message in ATTACKS and move.target is None:
        if message != "finish":
            return "sweep", None
        dying = [each for each in now.game.others(now.me) if each.life == 1]
        return "sweep-finish", max(dying, key=now.enmity)
    if message in ATTACKS and use == uses.DUEL:
        return "duel-finish" if message == "finish" else "duel", other
    if use == uses.STEAL and message in (*STRIPS, "remove"):
        return "steal-laid" if message == "remove" else "steal", other
    return message, other


def _end(now: Situation, view: View) -> str:
    plays = [move for move in view.moves if move is not END]
    if not plays:
        return "end-nothing"
    shots = [move for move in plays if use_in_turn(move) == uses.SHOT and move.target is not None]
    targets = [now.game.target_of(move) for move in shots]
    if targets and all(now.enmity(target) <= 0 for target in targets):
        return "end-no-target"
    if all(move.card is not None and use_of(move.card) == uses.DRINK for move in plays):
        return "end-useless-beer" if now.game.living <= 2 else "end-beer"
    over = len(now.me.hand) > now.me.stats.ability.hand_limit(now.me)
    return "end-no-gain" if over else "end-keep"


def _shot(now: Situation, move: Move, view: View) -> Told:
    stake = None if view.decision is None else view.decision.target_card
    if move is PASS:
        if stake is not None and is_burden(stake):
            return "let-burden-go", None
        if len(view.moves) == 1:
            return "no-answer", None
        return "too-few-answers" if stake is None else "let-card-go", None
    if move.is_power and (move.card is None or not move.card.kind.waits):
        return "free-check", None
    if stake is not None:
        return "use-before-lost" if move.card is stake else "save-card", None
    if view.decision is not None and view.decision.needed > 1:
        return "dodge-first", None
    if move.card is not None and knacks.draws_a_card(move.card):
        return "dodge-and-draw", None
    return "shield" if move.is_power else "dodge", None


def _answer(message: str) -> Callable[[Situation, Move, View], Told]:
    return lambda now, move, view: ("no-answer" if move is PASS else message, None)


def _pick(now: Situation, move: Move, view: View) -> Told:
    frame = now.game.top
    if len(view.moves) == 1 or move.card is None:
        return "only", None
    if frame.step.name != "choose-check":
        return worth_of(now, move), None
    results = {
        frame.cause.check_matches(card.rank, now.game.suit_of(card)) for card in now.game.aside
    }
    return "check" if len(results) > 1 else "check-same", None


def _draw(now: Situation, move: Move, view: View) -> Told:
    if move.zone == "discard":
        return worth_of(now, move), None
    if move.target is None:
        return "draw-deck", None
    if move.target == view.seat:
        return "own-burden" if move.target_card and is_burden(move.target_card) else "best", None
    message, other = effect_of(now, move)
    return "steal" if message in STRIPS else message, other


def _shed(now: Situation, move: Move, view: View) -> Told:
    if move.card is None:
        return "exchange-done", None
    if len(view.moves) == 1:
        return "only", None
    if is_useless(now, move.card):
        return "shed-useless", None
    if now.game.top.step.kind == "exchange":
        return "exchange", None
    return "shed-spare" if _copies(now, move.card) > 1 else "shed", None


def _copies(now: Situation, card: Card) -> int:
    return sum(each.kind is card.kind for each in now.me.hand)


def _forfeit(now: Situation, move: Move, view: View) -> Told:
    if move.card is not None and is_burden(move.card):
        return "own-burden", None
    if len(view.moves) == 1 or move.card is None:
        return "only", None
    return "forfeit-spare" if _copies(now, move.card) else "forfeit", None


def _take(now: Situation, move: Move, view: View) -> Told:
    victim = now.game.target_of(move)
    if len(view.moves) == 1:
        return "only", None
    if not victim.alive:
        return "unseen-card" if move.target_card is None else worth_of(now, move), None
    frees = move.target_card is not None and is_burden(move.target_card)
    if now.enmity(victim) < 0 and not frees:
        return "take-least", victim
    return effect_of(now, move)


def _give(now: Situation, move: Move, view: View) -> Told:
    receiver = now.game.target_of(move)
    return "give-friend" if now.enmity(receiver) < 0 else "give-foe", receiver


def _offer(now: Situation, move: Move, view: View) -> Told:
    cause = now.game.top.cause.name
    if move is PASS:
        return f"decline-{cause}" if cause in DECLINED else "decline", None
    return effect_of(now, move)


def _call(now: Situation, move: Move, view: View) -> Told:
    return "call-colour" if move.word in ("red", "black") else "call-suit", None


BY_KIND: dict[str, Callable[[Situation, Move, View], Told]] = {
    "play": _play,
    "draw": _draw,
    "shot": _shot,
    "indians": _answer("answer-indians"),
    "duel": _answer("answer-duel"),
    "dying": _answer("rescue"),
    "pick": _pick,
    "top": lambda now, move, view: ("top", None),
    "discard": _shed,
    "pay": _shed,
    "exchange": _shed,
    "forfeit": _forfeit,
    "take": _take,
    "give": _give,
    "copy": lambda now, move, view: ("copy", now.game.target_of(move)),
    "offer": _offer,
    "call": _call,
}
