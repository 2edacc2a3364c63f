"""Running numbered batches of work on one core or several."""

import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from bang.engine.errors import BadInput

MAX_JOBS = 256

Result = TypeVar("Result")


def batches(total: int, size: int) -> Iterator[range]:
    return (range(start, min(start + size, total)) for start in range(0, total, size))


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def workers(
    work: Callable[[range], Result], tasks: Iterable[range], jobs: int
) -> Iterator[Iterator[Result]]:
    """Start `jobs` processes, and give the results of the tasks as they finish, in any order."""
    if jobs == 1:
        yield map(work, tasks)
        return
    pool = ProcessPoolExecutor(jobs, initializer=_leave_interrupts_to_parent)

    def results() -> Iterator[Result]:
        waiting = iter(tasks)
        running: set[Future[Result]] = set()
        while True:
            # Only a few tasks are out at a time, so memory is flat however many there are.
            running |= {
                pool.submit(work, task) for task in islice(waiting, 2 * jobs - len(running))
            }
            if not running:
                return
            finished, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in finished)

    try:
        wait([pool.submit(int) for _ in range(jobs)])
        yield results()
    except BrokenProcessPool:
        raise BadInput("a worker process was killed; try again, perhaps with fewer jobs") from None
    finally:
        pool.shutdown(cancel_futures=True)
