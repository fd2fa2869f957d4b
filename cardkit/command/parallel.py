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

MOST_WORKERS = 61  # Windows cannot wait on more processes than this.
MOST_READY = 61  # The reading thread pauses when this many batches have yet to be sent.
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
        ready: Queue[list[Task] | Exception] = Queue(MOST_READY)
        reader = Thread(target=_read_ahead, args=(tasks, workers, ready), daemon=True)
        reader.start()
        sent: deque[Future[list[Result]]] = deque()
        while reader.is_alive() or not ready.empty() or sent:
            with suppress(Empty):
                while len(sent) < MOST_BATCHES:
                    batch = ready.get(block=not sent, timeout=WAKE_SECONDS)
                    sent.append(pool.submit(_run_batch, work, batch))
            if sent and wait([sent[0]], WAKE_SECONDS).done:
                yield from sent.popleft().result()


def _read_ahead(tasks: Iterable[Task], workers: int, ready: Queue[list[Task] | Exception]) -> None:
    """Aim at 100 batches or more for each worker. Tasks whose number is unknown go singly."""
    size = min(length_hint(tasks) // (100 * workers) + 1, LARGEST_BATCH)
    remaining = iter(tasks)
    try:
        while batch := list(islice(remaining, size)):
            ready.put(batch)
    except Exception as error:
        ready.put(error)


def _run_batch(work: Callable[[Task], Result], batch: list[Task] | Exception) -> list[Result]:
    if isinstance(batch, Exception):  # A failure to read tasks is raised after earlier results.
        raise batch
    return [work(task) for task in batch]


@contextmanager
def _pool(workers: int) -> Iterator[Executor]:
    """An executor whose workers end at once, even in a task, when this process is done with it."""
    # If this process is killed, multiprocessing's resource tracker tidies up. Keep it quiet.
    sys.warnoptions.append("ignore:resource_tracker")
    with ProcessPoolExecutor(workers, initializer=_exit_with_parent) as pool:
        try:
            _block_ctrl_c(True)
            for _ in range(workers):
                pool.submit(int)  # An empty task starts a worker before the reading thread exists.
            _block_ctrl_c(False)
            yield pool
        except BrokenExecutor:
            raise ChildProcessError("a worker process was lost") from None
        finally:
            for worker in active_children():
                worker.kill()


def _block_ctrl_c(blocks: bool) -> None:
    """A worker that starts while Ctrl-C is blocked never hears it, so only the parent does."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, blocks)
    else:
        signal.pthread_sigmask(signal.SIG_BLOCK if blocks else signal.SIG_UNBLOCK, [signal.SIGINT])


def _exit_with_parent() -> None:
    def wait_and_exit() -> None:
        if parent := parent_process():
            parent.join()
        os._exit(1)

    Thread(target=wait_and_exit, daemon=True).start()
