"""Long runs of independent work, for the subcommands that take --jobs."""

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from multiprocessing import Pool
from multiprocessing.pool import AsyncResult
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

READ_AHEAD = 1000  # Tasks in hand: enough to keep the other workers busy during one slow task.


def in_order(work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int) -> Iterator[Result]:
    """The result of each task, as soon as it and those before it are done."""
    if jobs == 1:
        yield from map(work, tasks)
        return
    # The workers ignore Ctrl-C. This process hears it, and leaving the pool ends them.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        pending: deque[AsyncResult[Result]] = deque()  # Pool.imap would read every task at once.
        for task in tasks:
            pending.append(pool.apply_async(work, (task,)))
            while pending and (pending[0].ready() or len(pending) > READ_AHEAD):
                yield pending.popleft().get()
        for result in pending:
            yield result.get()
