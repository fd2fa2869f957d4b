"""The one place where whatever goes wrong becomes a line on standard error and an exit status."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from cardkit.mistakes import Mistake
from cardkit.safe_text import printable
from cardkit.saving import StoreError

NO, FAILED, INTERRUPTED = 1, 2, 130  # Exit statuses.

# A reader that has gone, as `head` does, is no failure. Windows reports it as EINVAL.
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


class Refusal(Mistake):
    """A command that cannot be carried out as it was given."""


@contextmanager
def in_one_line() -> Iterator[None]:
    try:
        if sys.stdout is None:
            raise Refusal("standard output is closed")
        yield
    except click.ClickException as error:
        sys.exit(_failed(error.format_message()))
    except (Mistake, StoreError) as error:
        sys.exit(_failed(str(error)))
    except MemoryError:
        sys.exit(_failed("there is not enough memory"))
    except OSError as error:
        # What could not be written is still buffered, and would fail again as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(NO if error.errno in _CLOSED_PIPE else _failed(error.strerror or str(error)))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _failed(cause: str) -> int:
    try:
        click.echo(f"Error: {printable(' '.join(cause.split()))}", err=True)
    except OSError:
        sys.stderr = None
    return FAILED
