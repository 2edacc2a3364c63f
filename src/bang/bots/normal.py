"""The `normal` bot: the rules of thumb, with roles guessed from who attacks whom."""

from __future__ import annotations

from typing import final

from bang.bots.easy import EasyBot
from bang.engine.view import View


@final
class NormalBot(EasyBot):
    """Takes those who attack the Sheriff for Outlaws, and those who attack them for Deputies."""

    def enmity(self, view: View, me: int) -> list[float]:
        enmity = super().enmity(view, me)
        suspicion = self.suspicion(view)
        role = view.seats[me].role
        dead = [seat.role for seat in view.seats if not seat.alive]
        strangers = [s.seat for s in view.seats if s.role is None]
        total = 3 if len(view.seats) > 5 else 2
        if role == "outlaw":
            friends = total - 1 - dead.count("outlaw")
        else:
            deputies = len(view.seats) - 2 - total - dead.count("deputy")
            friends = 0 if role == "renegade" else deputies - (1 if role == "deputy" else 0)
        side = -1.0 if role == "outlaw" else 1.0
        for seat in strangers:
            enmity[seat] = max(0.1, min(1.5, 0.4 + 0.3 * side * suspicion[seat]))
        for seat in sorted(strangers, key=lambda seat: side * suspicion[seat])[:friends]:
            if side * suspicion[seat] < 0:
                enmity[seat] = -0.6
        return enmity

    def suspicion(self, view: View) -> list[float]:
        """Above 0 for a seat that acts like an Outlaw."""
        known = {"sheriff": -1.0, "deputy": -0.5, "outlaw": 0.5}
        suspicion = [0.0] * len(view.seats)
        for event in self.attacks:
            if event.seat is not None and event.other is not None and event.seat != event.other:
                guessed = max(-0.5, min(0.5, suspicion[event.other]))
                suspicion[event.seat] -= known.get(view.seats[event.other].role or "", guessed)
        return suspicion

    def __repr__(self) -> str:
        return f"<normal bot, seed {self.seed}>"
