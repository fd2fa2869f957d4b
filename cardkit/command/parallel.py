"""Long runs of independent work, for the subcommands that take --jobs."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager
from queue import Queue
from threading import Event, Thread
from time import perf_counter
from typing import Any, Generic, NamedTuple, TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

MOST_WORKERS = 61  # Windows cannot wait on more.
BATCH_SECONDS = 0.01  # Sending a batch costs about 0.3 ms, so quick tasks travel together.
LARGEST_BATCH = 32  # One slow task keeps the rest of its batch waiting.
MOST_BATCHES = 1000  # In hand: enough to keep the other workers busy during one slow task.
WAKE_SECONDS = 0.1  # On Windows, Ctrl-C does not end a wait.


def in_order(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int
) -> Generator[Result, None, None]:
    """The result of each task, as soon as it and those before it are done.

    What `work` or `tasks` raises is raised in its turn. To stop early, close the generator.
    """
    workers = min(jobs, _cores(), MOST_WORKERS)
    if workers == 1:
        yield from map(work, tasks)
        return
    try:
        with _pool(workers) as pool:
            yield from _results(work, tasks, pool, workers)
    except BrokenExecutor:
        raise ChildProcessError("a worker process was lost") from None


def _cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _Batch(NamedTuple, Generic[Result]):
    results: list[Result]
    error: Exception | None  # What the next task raised.
    seconds: float


def _do(work: Callable[[Task], Result], tasks: list[Task]) -> _Batch[Result]:
    results, error, start = [], None, perf_counter()
    try:
        for task in tasks:
            results.append(work(task))
    except Exception as raised:
        error = raised
    return _Batch(results, error, perf_counter() - start)


class _Reader(Thread, Generic[Task]):
    """Takes tasks as they come, so that waiting for the next never holds up a result."""

    def __init__(self, tasks: Iterable[Task], news: Event) -> None:
        super().__init__(daemon=True)
        self._tasks, self._news = tasks, news
        self._ready: Queue[Task] = Queue(4 * LARGEST_BATCH)
        self._is_wanted, self._has_all = True, False
        self.error: Exception | None = None

    def run(self) -> None:
        try:
            for task in self._tasks:
                self._ready.put(task)
                self._news.set()
                if not self._is_wanted:
                    break
        except Exception as error:
            self.error = error
        finally:
            self._has_all = True
            self._news.set()

    def take(self, most: int) -> list[Task]:
        return [self._ready.get() for _ in range(min(most, self._ready.qsize()))]

    def is_spent(self) -> bool:
        return self._has_all and self._ready.empty()

    def dismiss(self) -> None:
        self._is_wanted = False
        self.take(1)  # It may be waiting for room.


def _results(
    work: Callable[[Task], Result], tasks: Iterable[Task], pool: Executor, workers: int
) -> Iterator[Result]:
    news = Event()  # A task has come, or a batch is done.
    reader = _Reader(tasks, news)
    sent: deque[Future[_Batch[Result]]] = deque()
    running: list[Future[_Batch[Result]]] = []
    size = 1
    reader.start()
    try:
        while sent or not reader.is_spent():
            news.wait(WAKE_SECONDS)
            news.clear()
            running = [future for future in running if not future.done()]
            # Each worker has a batch in hand and one waiting.
            while len(running) < 2 * workers and len(sent) < MOST_BATCHES:
                if not (some := reader.take(size)):
                    break
                future = pool.submit(_do, work, some)
                future.add_done_callback(lambda _: news.set())
                running.append(future)
                sent.append(future)
            while sent and sent[0].done():
                batch = sent.popleft().result()
                yield from batch.results
                if batch.error:
                    raise batch.error
                size = _next_size(batch)
                news.set()
    finally:
        reader.dismiss()
    if reader.error:
        raise reader.error


def _next_size(batch: _Batch[Result]) -> int:
    """Double while batches are quick, and halve while they are slow."""
    done = len(batch.results)
    return min(2 * done, LARGEST_BATCH) if batch.seconds < BATCH_SECONDS else max(done // 2, 1)


@contextmanager
def _pool(workers: int) -> Iterator[Executor]:
    """Workers that end at once, in mid-task too, if this process fails, leaves early or dies."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import Pipe

    # A helper of multiprocessing tidies up after a killed parent, and need not say so.
    sys.warnoptions.append("ignore:resource_tracker")
    listening, calling = Pipe(duplex=False)
    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(listening,))
    with listening, calling, pool:
        try:
            with _ctrl_c_held_off():
                for _ in range(workers):
                    pool.submit(int)  # Starts a worker, before any other thread is there to fork.
            yield pool
        except BaseException:
            calling.send("stop")
            raise


@contextmanager
def _ctrl_c_held_off() -> Iterator[None]:
    """Processes that start in here never hear Ctrl-C, even while they load Python."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(listening: Any) -> None:
    from multiprocessing import parent_process
    from multiprocessing.connection import wait

    parent = parent_process()
    assert parent

    def leave_when_told_or_orphaned() -> None:
        wait([listening, parent.sentinel])
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=leave_when_told_or_orphaned, daemon=True).start()
