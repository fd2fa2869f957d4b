import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter

sys.path.append(str(Path(__file__).parent.parent))

from harness import environment

_home = tempfile.TemporaryDirectory()
os.environ["CARDKIT_HOME"] = _home.name


def timed(action, *arguments):
    start = perf_counter()
    action(*arguments)
    return perf_counter() - start


def process_seconds(command, keys=""):
    settings = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, "env": environment()}
    return timed(lambda: subprocess.run(command, input=keys.encode(), **settings))


def report(label, seconds):
    mean, worst = 1000 * statistics.mean(seconds), 1000 * max(seconds)
    print(f"{label}: mean {mean:.2f} ms, worst {worst:.1f} ms, of {len(seconds)}")
