"""The hooks through which cards and characters change the rules."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Final, final

from mypy_extensions import i64, mypyc_attr

from bang.engine.names import slug_of_class

if TYPE_CHECKING:
    from bang.engine.cards import Card
    from bang.engine.kinds import CardKind
    from bang.engine.moves import Move, Ways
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
        self.mutes_tables = False  # in this seat's turn, the others' table cards are off
        self.powers: tuple[Move, ...] = ()  # the bare `ability`, `use` and `event` moves


@mypyc_attr(allow_interpreted_subclasses=True)
class Effect:
    """A kind of card, a character or an event. It holds no state, and is named after its class."""

    used_in: ClassVar[tuple[str, ...]] = ()
    """The kinds of decision in which it has a power: the move `use`, `ability` or `event`."""

    cost: ClassVar[int] = 0
    """How many hand cards must be discarded before it acts."""

    uses_per_turn: ClassVar[int] = UNLIMITED

    def __init__(self, name: str | None = None) -> None:
        self.name: str = slug_of_class(type(self).__name__) if name is None else name
        # Compiled code reads an object's attributes much faster than its class's.
        self.power_kinds: tuple[str, ...] = self.used_in
        self.price: i64 = self.cost
        self.use_limit: i64 = self.uses_per_turn

    def adjust(self, stats: Stats) -> None:
        """Change the holder's standing figures."""

    def why_not_use(self, game: State, player: Player) -> str | None:
        """A refusal code if its power is unavailable. Out of turn it must rest on public facts."""
        return None

    def reach(self, player: Player) -> i64:
        """The greatest distance to a target."""
        return UNLIMITED

    def add_moves(self, game: State, player: Player, ways: Ways, moves: list[Move]) -> None:
        """List the ways to aim it, given that it is allowed at all."""
        moves.append(ways.bare)

    def why_not_move(self, game: State, player: Player, move: Move) -> str:
        """Why `add_moves` left this move out."""
        return "takes-no-target"

    def accepts(self, game: State, player: Player, card: Card) -> bool:
        """Whether a hand card may go toward its `cost`."""
        return True

    def act(self, game: State, player: Player, move: Move) -> None:
        """Carry out a move, now that its cost is paid."""
        self.use(game, player)

    def use(self, game: State, player: Player) -> None:
        """Carry out a power that has no target."""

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

    ignored_suit: ClassVar[str] = ""
    """Other players' cards of this suit do nothing to the holder."""

    def __init__(self, name: str | None = None) -> None:
        super().__init__(name)
        self.immunity: str | None = self.ignored_suit or None
        # Which hooks it has: frequent ones are called only where overridden, and bots ask too.
        own = type(self)
        self.has_stand_ins: bool = own.stand_in is not Character.stand_in
        self.watches_hand: bool = own.on_empty_hand is not Character.on_empty_hand
        self.minds_wounds: bool = own.on_wounded is not Character.on_wounded
        self.prepares: bool = own.before_draw is not Character.before_draw
        self.minds_plays: bool = own.on_played is not Character.on_played
        self.minds_answers: bool = own.on_answered is not Character.on_answered

    def before_draw(self, game: State, player: Player) -> None:
        """The holder's checks are over, and phase 1 is about to begin."""

    def cards_drawn(self, player: Player, usual: int) -> int:
        """How many cards phase 1 gives, before any event has its say."""
        return usual

    def draw_phase(self, game: State, player: Player, count: int) -> None:
        """Phase 1, in which the rules give `count` cards."""
        game.draw_for_turn(player, count, "turn")

    def healing(self, kind: CardKind, amount: int) -> int:
        """The life that the holder gets from a card that asks."""
        return amount

    def on_played(self, game: State, player: Player, move: Move) -> None:
        """The holder played a hand card in phase 2."""

    def on_answered(self, game: State, player: Player) -> None:
        """The holder played a hand card under threat."""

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

    def on_outliving(self, game: State, player: Player, fallen: Player) -> None:
        """Another player is out, and the holder is alive with every rescue over."""


NO_CAUSE: Final = Effect("")
NO_CHARACTER: Final = Character("none")
