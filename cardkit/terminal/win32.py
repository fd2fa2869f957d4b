"""The two things that a Windows console does differently."""

import ctypes
import re
import sys

import click

assert sys.platform == "win32"

_KERNEL = ctypes.windll.kernel32
_INPUT, _OUTPUT = -10, -11  # These are Windows' numbers for the standard streams.
_BACKGROUND, _BRIGHT_RED = 0xF0, 0x0C  # These are bits of a character's attributes.


def has_keyboard() -> bool:
    """Whether standard input is a console. NUL passes `isatty` too."""
    mode = ctypes.byref(ctypes.c_ulong())
    return bool(_KERNEL.GetConsoleMode(_KERNEL.GetStdHandle(_INPUT), mode))


def echo_in_colour(text: str, err: bool) -> None:
    """Show what `art.red` has marked in red. Many consoles would print its escape codes as text."""
    screen = _KERNEL.GetStdHandle(_OUTPUT)
    fields = (ctypes.c_ushort * 11)()  # This is a CONSOLE_SCREEN_BUFFER_INFO.
    _KERNEL.GetConsoleScreenBufferInfo(screen, fields)
    usual = fields[4]
    colours = {"91": usual & _BACKGROUND | _BRIGHT_RED, "0": usual}
    try:
        for code, piece in re.findall(r"(?:\x1b\[(\d+)m)?([^\x1b]*)", text):
            _KERNEL.SetConsoleTextAttribute(screen, colours[code or "0"])
            click.echo(piece, nl=False, err=err)
    finally:
        _KERNEL.SetConsoleTextAttribute(screen, usual)
