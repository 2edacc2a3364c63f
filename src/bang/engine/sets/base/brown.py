"""The brown cards of the base game."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from bang.engine.cards import Card
from bang.engine.frames import Frame
from bang.engine.kinds import AimedCard, AnswerCard, BrownCard, CardKind, TakingCard
from bang.engine.picks import Pick, set_aside
from bang.engine.reactions import SHOT, Reaction, shoot, threaten_all
from bang.engine.state import Player, State


class Bang(AimedCard):
    copies: ClassVar[str] = (
        "AS 2D 3D 4D 5D 6D 7D 8D 9D 10D JD QD KD AD 2C 3C 4C 5C 6C 7C 8C 9C QH KH AH"
    )
    answers: ClassVar[tuple[str, ...]] = ("indians", "duel")

    def why_not(self, game: State, player: Player) -> str | None:
        return "allowance-spent" if game.bangs >= player.stats.allowance else None

    def reach(self, player: Player) -> i64:
        return player.stats.reach

    def resolve(self, game: State, player: Player, target: Player) -> None:
        game.bangs += 1
        shoot(game, player, target, self, player.stats.shot_strength)


class Missed(AnswerCard):
    copies: ClassVar[str] = "10C JC QC KC AC 2S 3S 4S 5S 6S 7S 8S"
    answers: ClassVar[tuple[str, ...]] = ("shot",)


class Beer(BrownCard):
    copies: ClassVar[str] = "6H 7H 8H 9H 10H JH"
    answers: ClassVar[tuple[str, ...]] = ("dying",)

    def why_not_answer(self, game: State, player: Player) -> str | None:
        return None if game.living > 2 else "only-two-left"

    def on_answer(self, game: State, player: Player) -> None:
        game.heal(player, 1, self.name)

    def resolve(self, game: State, player: Player) -> None:
        if self.why_not_answer(game, player) is None:
            self.on_answer(game, player)


class Saloon(BrownCard):
    copies: ClassVar[str] = "5H"

    def resolve(self, game: State, player: Player) -> None:
        for guest in [player, *game.others(player)]:
            game.heal(guest, 1, self.name)


class Stagecoach(BrownCard):
    copies: ClassVar[str] = "9S 9S"

    def resolve(self, game: State, player: Player) -> None:
        game.draw(player, 2, self.name)


class WellsFargo(BrownCard):
    copies: ClassVar[str] = "3H"

    def resolve(self, game: State, player: Player) -> None:
        game.draw(player, 3, self.name)


SHOPPING: Final = Pick("general-store", "pick")


class GeneralStore(BrownCard):
    copies: ClassVar[str] = "9C QS"

    def resolve(self, game: State, player: Player) -> None:
        set_aside(game, player, game.living, self.name)
        for customer in reversed([player, *game.others(player)]):
            game.push(SHOPPING, customer, self)


class Panic(TakingCard):
    copies: ClassVar[str] = "JH QH AH 8D"

    def reach(self, player: Player) -> i64:
        return 1

    def take(self, game: State, player: Player, target: Player, laid: Card | None) -> None:
        game.steal(player, target, laid, self.name)


class CatBalou(TakingCard):
    copies: ClassVar[str] = "KH 9D 10D JD"

    def take(self, game: State, player: Player, target: Player, laid: Card | None) -> None:
        card = game.seize(target, laid)
        game.discard.append(card)
        zone = "hand" if laid is None else "table"
        game.record_cards("discard", target.seat, [card], self.name, zone, player.seat)


class Gatling(BrownCard):
    copies: ClassVar[str] = "10H"

    def resolve(self, game: State, player: Player) -> None:
        threaten_all(game, player, SHOT, self)


RAID: Final = Reaction("indians", "indians")


class Indians(BrownCard):
    copies: ClassVar[str] = "KD AD"

    def resolve(self, game: State, player: Player) -> None:
        threaten_all(game, player, RAID, self)


class Exchange(Reaction):
    """One side of a Duel. `source` is the opponent, who is asked next."""

    def answered(self, game: State, frame: Frame, player: Player) -> None:
        assert frame.source is not None
        game.pop()
        game.push(self, game.players[frame.source], frame.cause, 1, player.seat)

    def suffer(self, game: State, frame: Frame, player: Player) -> None:
        # The challenger is responsible whoever loses (B38, B57).
        game.hurt(player, 1, frame.cause.name, game.turn)


EXCHANGE: Final = Exchange("duel", "duel")


class Duel(AimedCard):
    copies: ClassVar[str] = "QD JS 8C"

    def resolve(self, game: State, player: Player, target: Player) -> None:
        game.push(EXCHANGE, target, self, 1, player.seat)


BANG: Final = Bang()
MISSED: Final = Missed()
BROWN_CARDS: Final[list[CardKind]] = [
    BANG,
    MISSED,
    Beer(),
    Saloon(),
    Stagecoach(),
    WellsFargo(),
    GeneralStore(),
    Panic(),
    CatBalou(),
    Gatling(),
    Indians(),
    Duel(),
]
