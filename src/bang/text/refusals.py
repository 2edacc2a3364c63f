"""Why a move is refused (refusals.ftl)."""

from bang.engine.refusals import Refusal
from bang.text.catalogue import render
from bang.text.names import Names, name_of, seat_names
from bang.text.phrase import Arg, Phrase


def reason(refusal: Refusal, viewer: int | None, names: Names) -> Phrase:
    """The sentence for the seat whose move was refused. It ends without a full stop."""
    args: dict[str, Arg] = {"decision": refusal.decision}
    move = refusal.move
    if refusal.detail:
        args["detail"] = refusal.detail
    if move is not None and move.card is not None:
        args["card"] = name_of(move.card.name)
    if move is not None and move.target_card is not None:
        args["laid"] = name_of(move.target_card.name)
    if move is not None and move.target is not None:
        if move.target < len(names):
            args["target"] = names[move.target]
            args["you"] = "target" if move.target == viewer else "neither"
            args |= {"distance": refusal.distance, "range": refusal.reach}
        else:
            args |= {"seat": move.target, "last": len(names) - 1}
    return Phrase(f"refusal-{refusal.code}", args)


def refusal_in_english(refusal: Refusal, characters: list[str]) -> str:
    return render(reason(refusal, None, seat_names(characters)))
