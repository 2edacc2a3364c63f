"""What clients were told during a fault run, and whether the database bears it out."""

import json
from collections import Counter
from dataclasses import dataclass, field

from bang.engine.errors import BadInput


@dataclass
class Ledger:
    latest: dict = field(default_factory=dict)  # for each table, the highest version anyone saw
    moves: list = field(default_factory=list)  # acknowledged: (table, version, move)
    readings: list = field(default_factory=list)  # (table, `latest` beforehand, version given)
    streams: list = field(default_factory=list)  # (table, seat, events pieced together)
    unattended: set = field(default_factory=set)  # tables that no person ever wrote to
    handovers: list = field(default_factory=list)  # (table, whether its old driver was alive)
    surprises: list = field(default_factory=list)  # replies and log lines that no fault excuses
    replies: Counter = field(default_factory=Counter)  # to the copies of moves

    def saw(self, table, version, at_least=0):
        self.readings.append((table, at_least, version))
        self.latest[table] = max(version, self.latest.get(table, 0))


def breaches(ledger, games):
    """Each broken promise, as (kind, detail). `games` holds every stored table's game, or None."""
    found = [("surprise", surprise) for surprise in ledger.surprises]
    histories = {
        table: [move.text for move in game.history] if game else [] for table, game in games.items()
    }
    for table, version in ledger.latest.items():
        if table not in games or len(histories[table]) < version:
            found.append(("lost", (table, version)))
    for table, version, move in ledger.moves:
        if histories.get(table, [])[version - 1 : version] != [move]:
            found.append(("lost", (table, version, move)))
    times = Counter((table, version) for table, version, _ in ledger.moves)
    found += [("twice", place) for place, count in times.items() if count > 1]
    found += [("backwards", reading) for reading in ledger.readings if reading[2] < reading[1]]
    for table, seat, events in ledger.streams:
        truth = games[table].view(seat).to_dict()["events"] if games.get(table) else None
        if events != json.loads(json.dumps(truth)):
            found.append(("events", (table, seat)))
    for table, from_the_living in ledger.handovers:
        if from_the_living and table in ledger.unattended:
            found.append(("two drivers", table))
    for table, game in games.items():
        if game is not None and game.winner is None:
            found.append(("unfinished", table))
        if game is not None and not _replays(game):
            found.append(("replay", table))
    return found


def _replays(game):
    try:
        return game.rewound(len(game.history)).dumps() == game.dumps()
    except BadInput:
        return False
