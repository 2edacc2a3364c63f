"""The hooks through which cards and characters change the rules."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Final, final

from mypy_extensions import i64, mypyc_attr

from bang.engine.names import slug_of_class

if TYPE_CHECKING:
    from bang.engine.kinds import CardKind
    from bang.engine.moves import Move
    from bang.engine.state import Player, State

UNLIMITED: Final = 999


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Stats:
    """What a seat's ability and working table cards add up to. Shared by copies once built."""

    def __init__(self, ability: Character) -> None:
        self.ability: Final = ability
        self.reach: i64 = 1  # weapon range
        self.sight: i64 = 0  # taken off distances from this seat
        self.cover: i64 = 0  # added to distances to this seat
        self.allowance: i64 = 1  # limited shots in a turn
        self.shot_strength = 1  # answers that stop one of those shots
        self.check_cards = 1
        self.reads_discard = False  # the order of the discard pile matters to this seat (B87)
        self.powers: tuple[Move, ...] = ()  # the `ability` and `use` moves that it may have


@mypyc_attr(allow_interpreted_subclasses=True)
class Effect:
    """A kind of card, or a character. It holds no state, and is named after its class."""

    used_in: ClassVar[tuple[str, ...]] = ()
    """The kinds of decision in which its holder may `use` it (for a character: `ability`)."""

    def __init__(self, name: str | None = None) -> None:
        self.name: str = slug_of_class(type(self).__name__) if name is None else name
        # Compiled code reads an object's attributes much faster than its class's.
        self.power_kinds: tuple[str, ...] = self.used_in

    def adjust(self, stats: Stats) -> None:
        """Change the holder's standing figures."""

    def why_not_use(self, game: State, player: Player) -> str | None:
        """A refusal code if its power is unavailable. It must rest on public facts alone."""
        return None

    def use(self, game: State, player: Player) -> None:
        """Carry out its power."""

    def on_paid(self, game: State, player: Player) -> None:
        """The cost that it asked for with `charge` has been paid."""

    def check_matches(self, rank: int, suit: str) -> bool:
        """Whether a card is one that its `check` looks for."""
        return False

    def on_check(self, game: State, player: Player, matched: bool) -> None:
        """Its `check` has a result."""

    def __reduce__(self) -> tuple[Any, tuple[str]]:
        from bang.engine.catalog import effect_named

        return effect_named, (self.name,)

    def __repr__(self) -> str:
        return f"<{self.name}>"


@mypyc_attr(allow_interpreted_subclasses=True)
class Character(Effect):
    """A character. Its hooks run for the seat whose `stats.ability` it is."""

    life: ClassVar[int] = 4

    def __init__(self, name: str | None = None) -> None:
        super().__init__(name)
        # Which hooks it has: frequent ones are called only where overridden, and bots ask too.
        self.has_stand_ins: bool = type(self).stand_in is not Character.stand_in
        self.watches_hand: bool = type(self).on_empty_hand is not Character.on_empty_hand
        self.minds_wounds: bool = type(self).on_wounded is not Character.on_wounded

    def draw_phase(self, game: State, player: Player, count: int) -> None:
        """Phase 1, in which the rules give `count` cards."""
        game.draw(player, count, "turn")

    def hand_limit(self, player: Player) -> int:
        return player.life

    def stand_in(self, kind: CardKind) -> CardKind | None:
        """What a hand card may serve as where it cannot be itself."""
        return None

    def on_empty_hand(self, game: State, player: Player) -> None:
        """An effect has finished and left the holder without cards."""

    def on_wounded(self, game: State, player: Player, amount: int, source: Player | None) -> None:
        """The holder lost life, and is still alive now that the card is settled."""

    def on_elimination(self, game: State, player: Player, fallen: Player) -> None:
        """Another player is out. Their cards have not been discarded yet."""


NO_CAUSE: Final = Effect("")
NO_CHARACTER: Final = Character("none")
