"""The one place where whatever goes wrong becomes a line on standard error and an exit status."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from cardkit.mistakes import Illegal, Mistake
from cardkit.safe_text import printable
from cardkit.saving import StoreError

# These are exit statuses. NO means no solution or win, a stop by --strict, or a closed pipe.
NO, FAILED, INTERRUPTED = 1, 2, 130

# No message is needed when a pipe's reader, such as `head`, stops early. Windows calls it EINVAL.
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)


@contextmanager
def failures_in_one_line() -> Iterator[None]:
    """Exit with one line, and no traceback, at any failure that is not a bug of our own."""
    try:
        if sys.stdout is None:
            raise Illegal("standard output is closed")
        yield
    except click.ClickException as error:
        sys.exit(_report(error.format_message()))
    except (Mistake, StoreError) as error:
        sys.exit(_report(str(error)))
    except MemoryError:
        sys.exit(_report("there is not enough memory"))
    except OSError as error:
        # Send the output that is still buffered nowhere, or it would fail again as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(NO if error.errno in _CLOSED_PIPE else _report(error.strerror or str(error)))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _report(cause: str) -> int:
    """Print the cause, if standard error can be written, and return the status FAILED."""
    try:
        click.echo(f"Error: {printable(' '.join(cause.split()))}", err=True)
    except OSError:
        sys.stderr = None  # Otherwise Python would try to flush it again, and change the status.
    return FAILED
