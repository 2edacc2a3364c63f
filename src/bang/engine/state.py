"""The whole truth about a game, and the small operations that cards are made of."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final, final

from mypy_extensions import i64, mypyc_attr

from bang.engine.cards import Card, pluck
from bang.engine.effects import NO_CAUSE, NO_CHARACTER, UNLIMITED, Character, Effect, Stats
from bang.engine.events import Event, EventKind
from bang.engine.frames import Frame, Step
from bang.engine.log import Log
from bang.engine.moves import ABILITY, EVENT, MAX_SEATS, Move
from bang.engine.rng import Rng
from bang.engine.terms import NO_TERMS, Terms

if TYPE_CHECKING:
    from bang.engine.catalog import Catalog
    from bang.engine.event_cards import EventCard
    from bang.engine.kinds import CardKind

# The seats in each bit mask.
SEAT_LISTS: Final = [
    [seat for seat in range(MAX_SEATS) if mask >> seat & 1] for mask in range(1 << MAX_SEATS)
]


@final
@mypyc_attr(acyclic=True)
class Player:
    """A seat. While it awaits rescue it is still `alive`, with `life` at 0 or below."""

    def __init__(
        self,
        seat: i64,
        role: str,
        character: Character,
        max_life: i64,
        hand: list[Card],
        stats: Stats,
    ) -> None:
        self.seat: Final = seat
        self.role = role
        self.character = character
        self.max_life = max_life
        self.life = max_life
        self.alive = True
        self.place = seat  # among the living, for distance
        self.hand = hand
        self.table: tuple[Card, ...] = ()
        self.stats = stats
        self.ghost = False  # back for one turn: `alive` at any life, and never hurt below 0
        self.borrowed: Character | None = None  # the ability in place of its own, for one round
        self.spare: Character | None = None
        self.owed: i64 = 0  # cards to draw once the effect under way is settled

    def laid(self, kind: CardKind) -> Card | None:
        """This seat's table card of a kind, working or not."""
        for card in self.table:
            if card.kind is kind:
                return card
        return None

    def copy(self) -> Player:
        twin = Player(
            self.seat, self.role, self.character, self.max_life, self.hand.copy(), self.stats
        )
        twin.life = self.life
        twin.alive = self.alive
        twin.place = self.place
        twin.table = self.table
        twin.ghost = self.ghost
        twin.borrowed = self.borrowed
        twin.spare = self.spare
        twin.owed = self.owed
        return twin


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Wound:
    """Life lost to the card being resolved. `source` is the responsible opponent, if any."""

    def __init__(self, seat: int, amount: int, source: int | None) -> None:
        self.seat: Final = seat
        self.amount: Final = amount
        self.source: Final = source

    def __reduce__(self) -> tuple[Any, ...]:
        return Wound, (self.seat, self.amount, self.source)


@final
@mypyc_attr(acyclic=True)
class State:
    """A game as plain data. The top of a pile is the end of its list."""

    def __init__(
        self,
        catalog: Catalog,
        players: list[Player],
        deck: list[Card],
        discard: list[Card],
        rng: Rng,
        top: Frame,
    ) -> None:
        self.catalog: Final = catalog
        self.players: Final = players
        self.deck = deck
        self.discard = discard
        self.aside: tuple[Card, ...] = ()
        self.rng = rng
        self.top = top
        self.turn: i64 = 0
        self.bangs: i64 = 0  # of the allowance, spent this turn
        self.living: i64 = len(players)
        self.living_seats: i64 = (1 << len(players)) - 1  # a bit for each
        self._last_question: i64 = 0  # `within` remembers one answer
        self._last_answer: i64 = 0
        self.hand_watchers: tuple[int, ...] = ()  # seats whose ability minds an empty hand
        self.wounds: tuple[Wound, ...] = ()
        self.debts = False  # some seat is `owed` cards
        self.terms = NO_TERMS
        self.event: EventCard | None = None
        self.event_pile: tuple[EventCard, ...] = ()  # the next one first; the others are secret
        self.first_out: int | None = None  # kept only where a rule may ask
        self.muted: i64 = 0  # a bit for each seat whose table cards are off
        self.turned: tuple[Card, ...] = ()  # `aside` as it was at first, where its order matters
        self.winner: str | None = None
        self.log: Log[Event] | None = None  # simulations keep no history

    def copy(self) -> State:
        """An independent state that keeps no history."""
        players = [player.copy() for player in self.players]
        twin = State(
            self.catalog, players, self.deck.copy(), self.discard.copy(), self.rng.copy(), self.top
        )
        twin.aside = self.aside
        twin.turn = self.turn
        twin.bangs = self.bangs
        twin.living = self.living
        twin.living_seats = self.living_seats
        twin.hand_watchers = self.hand_watchers
        twin.wounds = self.wounds
        twin.debts = self.debts
        twin.terms = self.terms
        twin.event = self.event
        twin.event_pile = self.event_pile
        twin.first_out = self.first_out
        twin.muted = self.muted
        twin.turned = self.turned
        twin.winner = self.winner
        return twin

    # Running

    def moves(self) -> list[Move]:
        frame = self.top
        return frame.step.moves(self, frame) if self.winner is None else []

    def play(self, move: Move) -> None:
        """Make one of `moves()`, unchecked, and run on to the next decision."""
        frame = self.top
        frame.step.apply(self, frame, move)
        self.advance()

    def advance(self) -> None:
        while self.winner is None:
            frame = self.top
            if frame.step.run(self, frame):
                return

    def push(
        self,
        step: Step,
        player: Player,
        cause: Effect = NO_CAUSE,
        count: i64 = 1,
        source: int | None = None,
        move: Move | None = None,
    ) -> None:
        self.top = Frame(step, player.seat, cause, count, source, (), self.top, move)

    def pop(self) -> None:
        below = self.top.below
        assert below is not None, "the turn's own frame is replaced, never popped"
        self.top = below

    def amend(self) -> Terms:
        """This turn's terms, safe to change."""
        self.terms = self.terms.copy()
        return self.terms

    def record(
        self,
        kind: EventKind,
        seat: int | None,
        other: int | None = None,
        cause: str = "",
        card: Card | None = None,
        amount: int = 0,
        detail: str = "",
    ) -> None:
        """Note a public event."""
        if self.log is not None:
            self.log.recent.append(Event(kind, seat, other, cause, card, amount, detail))

    def record_cards(
        self,
        kind: EventKind,
        seat: int,
        cards: list[Card],
        cause: str,
        detail: str = "",
        other: int | None = None,
        secret: bool = False,
    ) -> None:
        """Note that cards, if there are any, moved or were seen."""
        if self.log is not None and cards:
            event = Event(kind, seat, other, cause, None, len(cards), detail, tuple(cards), secret)
            self.log.recent.append(event)

    # What is in force. Rules that switch things off or change suits belong in these three.

    def ability_of(self, player: Player) -> Character:
        if self.event is not None and self.event.abilities_off:
            return NO_CHARACTER
        return player.character if player.borrowed is None else player.borrowed

    def working_table(self, player: Player) -> tuple[Card, ...]:
        return () if self.muted >> player.seat & 1 else player.table

    def suit_of(self, card: Card) -> str:
        return card.suit if self.event is None else self.event.suit_of(card)

    def refresh_all(self) -> None:
        """Work out everything in force again, after a change of event, turn or character."""
        on_turn = self.players[self.turn]
        self.muted = self._last_question = 0
        self.refresh(on_turn)
        if self.event is not None and self.event.tables_off:
            self.muted = (1 << MAX_SEATS) - 1
        elif on_turn.stats.mutes_tables:
            self.muted = (1 << MAX_SEATS) - 1 - (1 << on_turn.seat)
        for player in self.players:
            self.refresh(player)

    def refresh(self, player: Player) -> None:
        """Work out a seat's stats again, after a change to what is in force for it."""
        ability = self.ability_of(player)
        stats = Stats(ability)
        ability.adjust(stats)
        if ability.power_kinds:
            stats.powers = (ABILITY,)
        for card in self.working_table(player):
            card.kind.adjust(stats)
            if card.kind.power_kinds:
                stats.powers += (card.use,)
        if self.event is not None:
            self.event.adjust(stats)
            if self.event.power_kinds:
                stats.powers += (EVENT,)
        if stats.cover != player.stats.cover or stats.sight != player.stats.sight:
            self._last_question = 0
        player.stats = stats
        if ability.watches_hand and player.seat not in self.hand_watchers:
            self.hand_watchers = tuple(sorted([*self.hand_watchers, player.seat]))

    # Seats

    def close_ranks(self) -> None:
        """Number the living again, after a seat has left or joined the circle."""
        self.living = self.living_seats = self._last_question = 0
        for player in self.players:
            player.place = self.living
            if player.alive:
                self.living += 1
                self.living_seats |= 1 << player.seat

    def distance(self, player: Player, target: Player) -> i64:
        steps = player.place - target.place
        if steps < 0:
            steps = -steps
        if steps + steps > self.living:
            steps = self.living - steps
        if self.event is not None and self.event.all_adjacent:
            steps = 1
        steps += target.stats.cover - player.stats.sight
        return steps if steps > 1 else 1

    def within(self, player: Player, reach: i64) -> list[int]:
        """The other living seats at that distance or less. Do not change the list."""
        if reach == UNLIMITED:
            return SEAT_LISTS[self.living_seats & ~(1 << player.seat)]
        question = reach * MAX_SEATS + player.seat
        if question != self._last_question:
            seats: i64 = 0
            for other in self.players:
                if other.alive and other is not player and self.distance(player, other) <= reach:
                    seats |= 1 << other.seat
            self._last_question = question
            self._last_answer = seats
        return SEAT_LISTS[self._last_answer]

    def left_of(self, player: Player) -> Player:
        """The next living player clockwise."""
        seat = player.seat
        while True:
            seat = seat + 1 if seat + 1 < len(self.players) else 0
            if self.players[seat].alive:
                return self.players[seat]

    def others(self, player: Player) -> list[Player]:
        """The other living players, clockwise from this one's left."""
        others: list[Player] = []
        for steps in range(1, len(self.players)):
            other = self.players[player.seat + steps - len(self.players)]
            if other.alive:
                others.append(other)
        return others

    def target_of(self, move: Move) -> Player:
        assert move.target is not None
        return self.players[move.target]

    # Life

    def hurt(self, player: Player, amount: int, cause: str, source: int | None) -> None:
        """Take life. Rescue and all that follows wait until the card is over (damage.py)."""
        if source == player.seat:
            source = None
        if player.ghost:
            amount = min(amount, player.life)
            if amount == 0:
                return
        player.life -= amount
        self.wounds += (Wound(player.seat, amount, source),)
        if self.log is not None:
            self.record("hurt", player.seat, source, cause, None, amount)

    def heal(self, player: Player, amount: int, cause: str) -> None:
        amount = min(amount, player.max_life - player.life)
        if amount > 0:
            player.life += amount
            self.record("heal", player.seat, None, cause, None, amount)

    def revive(self, player: Player, life: int, cause: str) -> None:
        player.alive = True
        player.life = life
        self.close_ranks()
        self.record("return", player.seat, None, cause, None, life, player.role)

    def ignores(self, target: Player, player: Player, cause: Effect, cards: list[Card]) -> bool:
        """Whether what `player` does with these cards is lost on `target`. If so, it is noted."""
        suit = target.stats.ability.immunity
        if suit is None or target is player:
            return False
        for card in cards:
            if self.suit_of(card) != suit:
                return False
        self.record("immune", target.seat, player.seat, cause.name)
        return True

    # Cards

    def from_deck(self, count: i64, cards: list[Card]) -> list[Card]:
        """Move cards from the deck to `cards`. Reshuffles at need (B47), and may run out (B48)."""
        while count > 0:
            count -= 1
            if not self.deck:
                if not self.discard:
                    break
                self.deck, self.discard = self.discard, self.deck
                self.rng.shuffle(self.deck)
                self.record("reshuffle", None, amount=len(self.deck))
            cards.append(self.deck.pop())
        return cards

    def draw(self, player: Player, count: i64, cause: str) -> None:
        held = len(player.hand)
        self.from_deck(count, player.hand)
        if self.log is not None:
            self.record_cards("draw", player.seat, player.hand[held:], cause, secret=True)

    def draws_discards(self) -> bool:
        """Whether phase 1 would take its next card off the discard pile."""
        return self.event is not None and self.event.piles_swapped and len(self.discard) > 0

    def draw_for_turn(self, player: Player, count: i64, cause: str) -> None:
        """Draw cards of phase 1."""
        if self.draws_discards():
            cards = self.from_discard(count)
            player.hand.extend(cards)
            self.record_cards("draw", player.seat, cards, cause, "discard")
            count -= len(cards)
        self.draw(player, count, cause)

    def from_discard(self, count: int) -> list[Card]:
        return [self.discard.pop() for _ in range(min(count, len(self.discard)))]

    def owe(self, player: Player, count: i64) -> None:
        """Have the player draw, if still alive, once the effect under way is settled."""
        player.owed += count
        self.debts = True

    def pay_debts(self) -> None:
        self.debts = False
        for player in self.players:
            if player.owed and player.alive:
                self.draw(player, player.owed, player.stats.ability.name)
            player.owed = 0

    def lay(self, player: Player, card: Card) -> None:
        player.table += (card,)
        self.refresh(player)

    def lift(self, player: Player, card: Card) -> None:
        """Take a card off a table."""
        player.table = tuple([other for other in player.table if other is not card])
        self.refresh(player)

    def seize(self, player: Player, laid: Card | None) -> Card:
        """Take a table card away from a player, or with None a random hand card."""
        if laid is None:
            return player.hand.pop(self.rng.below(len(player.hand)))
        self.lift(player, laid)
        return laid

    def strip(self, player: Player) -> list[Card]:
        """Take away all of a player's cards: the hand, then the table."""
        cards = player.hand + list(player.table)
        player.hand = []
        player.table = ()
        self.refresh(player)
        return cards

    def steal(self, thief: Player, victim: Player, laid: Card | None, cause: str) -> None:
        card = self.seize(victim, laid)
        thief.hand.append(card)
        zone = "hand" if laid is None else "table"
        self.record_cards("take", thief.seat, [card], cause, zone, victim.seat, laid is None)

    def destroy(self, player: Player, victim: Player, laid: Card | None, cause: str) -> None:
        """Discard a victim's table card, or with None a random hand card."""
        card = self.seize(victim, laid)
        self.discard.append(card)
        zone = "hand" if laid is None else "table"
        self.record_cards("discard", victim.seat, [card], cause, zone, player.seat)

    def discard_held(self, player: Player, card: Card, cause: str) -> None:
        pluck(player.hand, card)
        self.discard.append(card)
        if self.log is not None:
            self.record_cards("discard", player.seat, [card], cause, "hand")

    def discard_laid(self, player: Player, card: Card, cause: str) -> None:
        self.lift(player, card)
        self.discard.append(card)
        self.record_cards("discard", player.seat, [card], cause, "table")

    def notice_empty_hands(self) -> None:
        for seat in self.hand_watchers:
            player = self.players[seat]
            if not player.hand and player.alive:
                player.stats.ability.on_empty_hand(self, player)
