import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from itertools import count
from threading import Event

import pytest

from cardkit.command import parallel
from cardkit.command.parallel import in_order

TIMEOUT = 20  # What should be prompt has hung if it takes this many seconds.
FOR_EVER = 120

# Two workers are put to sleep, and the source of tasks is left waiting on standard input.
SCRIPT = f"""
import multiprocessing, os, sys, time
from contextlib import closing
from cardkit.command import parallel
from solitaire.deals import read_deals

def work(seconds):
    time.sleep(seconds)
    return os.getpid()

def tasks():
    yield from (0, {FOR_EVER}, {FOR_EVER})
    yield from read_deals(sys.stdin.buffer)

if __name__ == "__mp_main__" and sys.argv[2] == "slow start":
    print("starting", flush=True)
    time.sleep(4 if sys.platform == "win32" else 0.3)  # Until Ctrl-C has been pressed.

if __name__ == "__main__":
    multiprocessing.set_start_method(sys.argv[1])
    os.cpu_count, os.sched_getaffinity = lambda: 2, lambda _: {{0, 1}}
    try:
        with closing(parallel.in_order(work, tasks(), 2)) as results:
            print(next(results), flush=True)
            if sys.argv[2] != "close":
                next(results)
    except (KeyboardInterrupt, ChildProcessError) as error:
        print(repr(error))
"""

# Windows lets only a process of the same console press Ctrl-C there.
PRESS_CTRL_C = """
import ctypes, sys
kernel = ctypes.windll.kernel32
kernel.FreeConsole()
assert kernel.AttachConsole(int(sys.argv[1]))
kernel.SetConsoleCtrlHandler(None, True)
assert kernel.GenerateConsoleCtrlEvent(0, 0)
"""
APART = (
    {"creationflags": subprocess.CREATE_NO_WINDOW}
    if sys.platform == "win32"
    else {"start_new_session": True}
)

any_start = pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 1}, raising=False)


@contextmanager
def started(folder, method, plan=""):
    (folder / "script.py").write_text(SCRIPT)
    command = [sys.executable, folder / "script.py", method, plan]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes, **APART, text=True) as process:
        held_open, process.stdin = process.stdin, None
        try:
            yield process
        except BaseException:
            process.kill()
            with suppress(ProcessLookupError, AttributeError):
                os.killpg(process.pid, signal.SIGKILL)
            raise
        finally:
            held_open.close()


def last_words(process):
    """The pipes close only when the workers have gone too."""
    output, errors = process.communicate(timeout=TIMEOUT)
    assert errors == ""
    return output.replace("starting\n", "").strip()


@pytest.mark.parametrize("jobs", [1, 2])
def test_results_come_in_order(jobs):
    assert list(in_order(str, range(3000), jobs)) == list(map(str, range(3000)))
    assert list(in_order(str, [], jobs)) == []


def test_no_more_workers_than_cores():
    results = in_order(str, count(), 200)
    next(results)
    assert len(multiprocessing.active_children()) == 2
    results.close()
    assert multiprocessing.active_children() == []


def test_an_endless_source_is_read_only_a_little_ahead():
    source = count()
    results = in_order(str, source, 2)
    next(results)
    time.sleep(0.1)
    results.close()
    assert next(source) < 2 * parallel.MOST_BATCHES


def test_a_slow_source_is_answered_before_its_next_task():
    answered = Event()

    def source():
        for task in range(3):
            yield task
            assert answered.wait(TIMEOUT)
            answered.clear()

    seen = []
    for result in in_order(str, source(), 2):
        seen.append(result)
        answered.set()
    assert seen == ["0", "1", "2"]


@pytest.mark.parametrize("is_in_source", [False, True])
def test_an_exception_is_raised_in_its_turn(is_in_source):
    texts, seen = [*map(str, range(500)), "x", "1"], []
    with pytest.raises(ValueError, match="'x'"):
        seen.extend(in_order(int, map(int if is_in_source else str, texts), 2))
    assert seen == list(range(500))


@any_start
def test_closing_the_results_ends_the_workers_in_mid_task(tmp_path, method):
    with started(tmp_path, method, "close") as process:
        assert last_words(process).isdecimal()
        assert process.returncode == 0


@any_start
def test_a_dead_worker_is_an_error(tmp_path, method):
    with started(tmp_path, method) as process:
        os.kill(int(process.stdout.readline()), signal.SIGTERM)
        assert last_words(process) == "ChildProcessError('a worker process was lost')"


@any_start
def test_workers_do_not_outlive_their_parent(tmp_path, method):
    with started(tmp_path, method) as process:
        process.stdout.readline()
        process.kill()
        output, errors = process.communicate(timeout=TIMEOUT)
        # On Windows, a worker that has not yet started complains of its parent's absence.
        assert (output, errors) == ("", "") or (sys.platform == "win32" and "spawn_main" in errors)


@any_start
@pytest.mark.parametrize("plan", ["", "slow start"])
def test_ctrl_c_is_quiet(tmp_path, method, plan):
    with started(tmp_path, method, plan) as process:
        process.stdout.readline()
        time.sleep(0 if plan else 0.2)  # Python drops a Ctrl-C that lands in a finalizer.
        if sys.platform == "win32":
            subprocess.run([sys.executable, "-c", PRESS_CTRL_C, str(process.pid)], check=True)
        else:
            os.killpg(process.pid, signal.SIGINT)
        assert last_words(process).endswith("KeyboardInterrupt()")
