"""Times per decision, in memory that does not grow with their number."""

import math
from collections import Counter
from typing import Annotated

from msgspec import Meta, Struct

from bang.sim.arena.gain import Count

STEPS = 32  # buckets to each doubling, so a percentile reads at most 2.2% high

Bucket = Annotated[int, Meta(ge=0, le=64 * STEPS)]


class Timing(Struct, frozen=True):
    """Bucket `b` counts the decisions that took up to 2 ** (b / STEPS) nanoseconds."""

    nanoseconds: Count = 0
    buckets: dict[Bucket, Count] = {}

    @classmethod
    def of(cls, times: list[int]) -> "Timing":
        buckets = Counter(math.ceil(STEPS * math.log2(max(each, 1))) for each in times)
        return cls(sum(times), dict(buckets))

    def __add__(self, other: "Timing") -> "Timing":
        buckets = self.buckets.copy()
        for bucket, count in other.buckets.items():
            buckets[bucket] = buckets.get(bucket, 0) + count
        return Timing(self.nanoseconds + other.nanoseconds, buckets)

    @property
    def decisions(self) -> int:
        return sum(self.buckets.values())

    @property
    def mean_ms(self) -> float:
        return self.nanoseconds / max(self.decisions, 1) / 1e6

    @property
    def p99_ms(self) -> float:
        slower = self.decisions // 100
        for bucket in sorted(self.buckets, reverse=True):
            slower -= self.buckets[bucket]
            if slower < 0:
                return math.pow(2, bucket / STEPS) / 1e6
        return 0.0
