"""Independent tasks shared among worker processes, for the subcommands that take --jobs."""

import ctypes
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager, suppress
from itertools import islice
from multiprocessing import active_children, parent_process
from operator import length_hint
from queue import Empty, Queue
from threading import Thread
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

MOST_WORKERS = 61  # Windows cannot wait on more.
LARGEST_BATCH = 8  # Tasks go in batches because one trip to a worker costs about 0.3 ms.
MOST_BATCHES = 1000  # Sending this many ahead keeps the other workers busy during a slow task.
WAKE_SECONDS = 0.05  # Every wait is this short, as Ctrl-C does not end a wait on Windows.


def in_order(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int
) -> Generator[Result, None, None]:
    """Yield the result of each task in turn. To stop the work early, close the generator."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    workers = min(jobs, cores, MOST_WORKERS)
    if workers == 1:
        yield from map(work, tasks)
        return
    with _pool(workers) as pool:
        # A thread reads the tasks, so that waiting for one from a pipe holds up no result.
        ready: Queue[list[Task] | Exception] = Queue(MOST_WORKERS)
        reader = Thread(target=_read, args=(tasks, workers, ready), daemon=True)
        reader.start()
        sent: deque[Future[list[Result]]] = deque()
        while reader.is_alive() or not ready.empty() or sent:
            with suppress(Empty):
                while len(sent) < MOST_BATCHES:
                    batch = ready.get(block=not sent, timeout=WAKE_SECONDS)
                    sent.append(pool.submit(_do, work, batch))
            if sent and wait([sent[0]], WAKE_SECONDS).done:
                yield from sent.popleft().result()


def _read(tasks: Iterable[Task], workers: int, ready: Queue[list[Task] | Exception]) -> None:
    """Queue the tasks: singly from a stream, and in batches if there are known to be many."""
    size = min(length_hint(tasks) // (100 * workers) + 1, LARGEST_BATCH)
    remaining = iter(tasks)
    try:
        while batch := list(islice(remaining, size)):
            ready.put(batch)
    except Exception as error:
        ready.put(error)


def _do(work: Callable[[Task], Result], batch: list[Task] | Exception) -> list[Result]:
    if isinstance(batch, Exception):  # A failure to read the tasks is raised in its turn.
        raise batch
    return [work(task) for task in batch]


@contextmanager
def _pool(workers: int) -> Iterator[Executor]:
    """An executor whose workers end at once, even in a task, when this process is done with it."""
    # A helper of multiprocessing tidies up after a killed parent, and need not say so.
    sys.warnoptions.append("ignore:resource_tracker")
    with ProcessPoolExecutor(workers, initializer=_exit_with_parent) as pool:
        try:
            _hold_off_ctrl_c(True)
            for _ in range(workers):
                pool.submit(int)  # This starts a worker while there is no reader to fork.
            _hold_off_ctrl_c(False)
            yield pool
        except BrokenExecutor:
            raise ChildProcessError("a worker process was lost") from None
        finally:
            for worker in active_children():
                worker.kill()


def _hold_off_ctrl_c(is_held: bool) -> None:
    """Workers inherit this, so that only their parent hears Ctrl-C, even while they start."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, is_held)
    else:
        signal.pthread_sigmask(signal.SIG_BLOCK if is_held else signal.SIG_UNBLOCK, [signal.SIGINT])


def _exit_with_parent() -> None:
    def wait_and_exit() -> None:
        if parent := parent_process():
            parent.join()
        os._exit(1)

    Thread(target=wait_and_exit, daemon=True).start()
