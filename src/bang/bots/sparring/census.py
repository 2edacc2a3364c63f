"""How many of each role are still alive."""

from __future__ import annotations

from typing import Final, final

from bang.engine.roles import roles_for
from bang.engine.view import View


@final
class Census:
    """The counts include the viewer."""

    def __init__(self, view: View) -> None:
        dealt = roles_for(len(view.seats))
        gone = [seat.role for seat in view.seats if not seat.alive]
        self.outlaws: Final = dealt.count("outlaw") - gone.count("outlaw")
        self.deputies: Final = dealt.count("deputy") - gone.count("deputy")
        self.renegades: Final = dealt.count("renegade") - gone.count("renegade")
        self.living: Final = len(dealt) - len(gone)
        self.sheriff: Final = [seat.role for seat in view.seats].index("sheriff")
