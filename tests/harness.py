"""Running the installed commands: through pipes, from transcripts, and on a terminal."""

import os
import re
import select
import shlex
import signal
import subprocess
import sysconfig
from contextlib import suppress
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
SCRIPTS = sysconfig.get_path("scripts")
GAMES = ("game24", "rummy", "solitaire")
PROMPT = (
    r"(?:Entry \d|Who has it|Pick from \(pack/discard\)|Throw"
    r"|Your selection|Card|Move|To pile|Next): "
)
TIMEOUT = 60  # Only so that a hang fails.


def environment(**extra):
    path = SCRIPTS + os.pathsep + os.environ["PATH"]
    unusual = ("NO_COLOR", "PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
    usual = {name: value for name, value in os.environ.items() if name not in unusual}
    return usual | {"PATH": path, "TERM": "xterm"} | extra


def run(command, keys="", **variables):
    """Run a shell line. The result's output is text, and has no traceback in it."""
    done = subprocess.run(
        command,
        shell=True,
        input=keys.encode() if isinstance(keys, str) else keys,
        capture_output=True,
        env=environment(**variables),
        timeout=TIMEOUT,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    return done


def split_transcripts(text):
    """Each `$ command` in the text, with the screen that follows it."""
    return re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE)


def keys_of(screen):
    return "".join(f"{line}\n" for line in re.findall(rf"^{PROMPT}(.*)", screen, re.MULTILINE))


def check_transcript(command, screen):
    """Type what follows each prompt and compare the output. A line of ... is any lines."""
    output = run(f"({command}) 2>&1", keys_of(screen)).stdout
    rest, may_skip = "\n" + output, False
    for part in re.split(r"(?m)^\.\.\.\n", screen):
        at = rest.find("\n" + part)
        assert at == 0 or (may_skip and at > 0), f"expected:\n{part}\nin:{rest[:3000]}"
        rest, may_skip = rest[at + len(part) :], True
    assert rest == "\n" or screen.endswith("...\n"), f"left over:{rest}"


class Terminal:
    """A command on a pseudo-terminal of its own."""

    def __init__(self, command, **variables):
        pty, termios = pytest.importorskip("pty"), pytest.importorskip("termios")
        self.keys, screen = pty.openpty()
        termios.tcsetwinsize(screen, (24, 80))
        self.process = subprocess.Popen(
            shlex.split(command),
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
        return text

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


def play(command, *lines, status=0):
    """Play some lines on a terminal, quit if need be, and return the last reply."""
    with Terminal(command, NO_COLOR="1") as terminal:
        reply = terminal.read()
        if lines:
            reply = terminal.type(*lines)
        if re.search(PROMPT + r"\Z", reply):
            terminal.type("quit")
        assert terminal.status() == status
    return reply
