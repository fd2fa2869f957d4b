"""Running the installed commands: through pipes, from transcripts, and on a terminal."""

import json
import os
import re
import select
import shlex
import shutil
import signal
import subprocess
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path

import pytest

from solitaire.compiled import slow_search_notice

ROOT = Path(__file__).parent.parent
SCRIPTS = sysconfig.get_path("scripts")
GAMES = ("game24", "rummy", "solitaire")
PROMPT = (
    r"(?:Entry \d|Who has it|Pick from \(pack/discard\)|Throw"
    r"|Your selection|Card|Move|To pile|Turned|Next): "
)
PROGRESS = r"(?m)^\[[#-]+\] \d+/\d+ \w+\n"  # A terminal wipes these lines.
# Left out of standard error, so that the same tests hold with a compiler and without.
NOT_COMPILED = f"{slow_search_notice()}\n" if slow_search_notice() else ""
TIMEOUT = 60  # Only so that a hang fails.


def environment(**extra):
    path = SCRIPTS + os.pathsep + os.environ["PATH"]
    unusual = ("NO_COLOR", "PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
    usual = {name: value for name, value in os.environ.items() if name not in unusual}
    return usual | {"PATH": path, "TERM": "xterm"} | extra


def words(command):
    """A command as a list, or as a line with POSIX quotes. No shell reads it."""
    program, *arguments = shlex.split(command) if isinstance(command, str) else command
    if program == "python":
        return [sys.executable, *arguments]
    # Windows would look for it on our own PATH, and not on the one that the command is given.
    return [shutil.which(program, path=environment()["PATH"]), *arguments]


def run(command, keys="", *, stderr=subprocess.PIPE, **variables):
    """Run one command. The result's output is text, and has no traceback in it."""
    done = subprocess.run(
        words(command),
        input=keys.encode() if isinstance(keys, str) else keys,
        stdout=subprocess.PIPE,
        stderr=stderr,
        env=environment(**variables),
        timeout=TIMEOUT,
    )
    done.stdout, done.stderr = _text(done.stdout), _text(done.stderr or b"")
    done.stderr = done.stderr.replace(NOT_COMPILED, "")
    assert "Traceback" not in done.stderr, done.stderr
    return done


def _text(output):
    return output.decode().replace(os.linesep, "\n")


def shell(line):
    """Run a line of sh, for the limits and devices that only Linux has."""
    if sys.platform != "linux":
        pytest.skip("needs Linux's shell, ulimit and /dev/full")
    return run(["sh", "-c", line])


def split_transcripts(text):
    """Each `$ command` in the text, with the screen that follows it."""
    return re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE)


def keys_of(screen):
    return "".join(f"{line}\n" for line in re.findall(rf"^{PROMPT}(.*)", screen, re.MULTILINE))


def check_transcript(line, screen):
    """Type what follows each prompt, and compare what a terminal would be left showing.

    The line is commands joined by ` | `. On the screen, a line of ... stands for any lines, and
    ... at the end of a line for the rest of it.
    """
    output = keys_of(screen)
    for command in line.split(" | "):
        output = run(command, output, stderr=subprocess.STDOUT).stdout.replace(NOT_COMPILED, "")
    assert "Traceback" not in output, output
    rest, may_skip = re.sub(PROGRESS, "", output), False
    for part in re.split(r"(?m)^\.\.\.\n", screen):
        pattern = re.compile("(?m)^" + ".*\n".join(map(re.escape, part.split("...\n"))))
        found = pattern.search(rest) if may_skip else pattern.match(rest)
        assert found, f"expected:\n{part}\nin:\n{rest[:3000]}"
        rest, may_skip = rest[found.end() :], True
    assert not rest or not part, f"left over:\n{rest}"


class Terminal:
    """A command on a pseudo-terminal of its own."""

    def __init__(self, command, **variables):
        termios = pytest.importorskip("termios", reason="needs a POSIX terminal")
        self.keys, screen = os.openpty()
        termios.tcsetwinsize(screen, (24, 80))
        self.process = subprocess.Popen(
            words(command),
            env=environment(**variables),
            pass_fds=[screen],
            preexec_fn=lambda: os.login_tty(screen),
        )
        os.close(screen)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
        self.hang_up()

    def read(self, until=PROMPT + r"\Z"):
        """The output up to the next prompt, or to the program's end."""
        data, text = b"", ""
        while not re.search(until, text):
            assert select.select([self.keys], [], [], TIMEOUT)[0], f"stuck after {text!r}"
            try:
                chunk = os.read(self.keys, 65536)
            except OSError:  # Linux's way of ending a terminal's output.
                break
            if not chunk:
                break
            data += chunk
            text = data.decode(errors="replace").replace("\r\n", "\n")
        assert "Traceback" not in text, text
        return text.replace(NOT_COMPILED, "")

    def press(self, keys):
        os.write(self.keys, keys.encode() if isinstance(keys, str) else keys)

    def type(self, *lines):
        """Type each line at its prompt, and return the last reply."""
        for line in lines:
            self.press(line + "\n")
            reply = self.read()
        return reply

    def interrupt(self):
        """Press Ctrl-C until it is heard: readline misses one that comes with the prompt."""
        for _ in range(TIMEOUT):
            self.press("\x03")
            with suppress(subprocess.TimeoutExpired):
                self.process.wait(1)
                return

    def status(self):
        return self.process.wait(TIMEOUT)

    def kill(self):
        self.process.send_signal(signal.SIGKILL)
        self.process.wait()

    def hang_up(self):
        if self.keys is not None:
            os.close(self.keys)
            self.keys = None


def in_windows_console(command, *lines, **variables):
    """Type the lines ahead, and return the exit status, the screen's text and what is red."""
    typed = json.dumps([words(command), lines])
    done = subprocess.run(
        [sys.executable, ROOT / "tests" / "win32_console.py"],
        input=typed.encode(),
        capture_output=True,
        env=environment(**variables),
        timeout=TIMEOUT,
        creationflags=subprocess.CREATE_NO_WINDOW,
    )
    assert not done.stderr, done.stderr
    assert b"Traceback" not in done.stdout, done.stdout
    return json.loads(done.stdout)


def play(command, *lines, status=0):
    """Play some lines on a terminal, quit if need be, and return the last reply."""
    if sys.platform == "win32":
        shown = in_windows_console(command, *lines, "quit")
        assert shown["status"] == status
        ends = [prompt.end() for prompt in re.finditer(f"(?m)^{PROMPT}", shown["text"])]
        start, end = [0, *ends, None][len(lines) :][:2]
        return shown["text"][start:end].replace(NOT_COMPILED, "")
    with Terminal(command, NO_COLOR="1") as terminal:
        reply = terminal.read()
        if lines:
            reply = terminal.type(*lines)
        if re.search(PROMPT + r"\Z", reply):
            terminal.type("quit")
        assert terminal.status() == status
    return reply
