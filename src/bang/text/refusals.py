from bang.engine.refusals import Refusal


def refusal_in_english(refusal: Refusal, characters: list[str]) -> str:
    return refusal.detail or refusal.code
