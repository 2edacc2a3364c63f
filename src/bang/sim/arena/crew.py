"""Deals played on several cores, and handed back in order."""

import multiprocessing
import os
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial

from bang.engine.errors import BadInput
from bang.sim.arena.contest import Contest
from bang.sim.arena.swap import play_deal
from bang.sim.arena.tally import Tally
from bang.sim.workers import MAX_JOBS, workers

Report = tuple[int, Tally | BadInput]


def all_cores() -> int:
    allowed = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(allowed or 1, MAX_JOBS)


@contextmanager
def played(contest: Contest, numbers: range, jobs: int) -> Iterator[Iterator[Tally]]:
    """Each deal's tally. In order, a count says which are done, and the first error comes first."""
    jobs = max(1, min(jobs, len(numbers)))
    tasks = (range(number, number + 1) for number in numbers)
    others = set(multiprocessing.active_children())
    with workers(partial(_work, contest, jobs > 1), tasks, jobs) as reports:
        try:
            yield _in_order(reports, numbers.start)
        except BaseException:
            # The pool would wait for the deals under way, which a slow bot makes minutes long.
            for process in set(multiprocessing.active_children()) - others:
                process.kill()
            raise


def _in_order(reports: Iterable[Report], due: int) -> Iterator[Tally]:
    early = {}
    for number, report in reports:
        early[number] = report
        while due in early:
            outcome = early.pop(due)
            if isinstance(outcome, BadInput):
                raise outcome
            yield outcome
            due += 1


def _work(contest: Contest, in_worker: bool, task: range) -> Report:
    if in_worker:
        _end_with_parent()
    try:
        return task.start, play_deal(contest, task.start)
    except BadInput as error:
        return task.start, error


@cache
def _end_with_parent() -> None:
    """The workers of a killed run would otherwise wait for work for ever."""

    def watch() -> None:
        if (parent := multiprocessing.parent_process()) is not None:
            parent.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
