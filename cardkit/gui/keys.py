"""This module names the key that an event stands for, alike on every system."""

import tkinter as tk
from typing import Any

ENTER, ESCAPE = "Enter", "Escape"
# These bits of an event's state stand for Control, Alt and Command. On Windows, 0x8 is Num Lock.
MODIFIER_BITS = {"x11": 0x4 | 0x8 | 0x40, "aqua": 0x4 | 0x8, "win32": 0x4 | 0x20000}


def has_modifier(event: "tk.Event[Any]") -> bool:
    return bool(int(event.state) & MODIFIER_BITS[event.widget.tk.call("tk", "windowingsystem")])


def key_name(event: "tk.Event[Any]") -> str:
    """Return the character typed, or else Tk's name for the key; or "" for a key to ignore."""
    if has_modifier(event) or event.keysym.endswith(("_L", "_R", "_Lock", "_Shift")):
        return ""
    if event.keysym in ("Return", "KP_Enter"):
        return ENTER
    return event.char if event.char and event.char.isprintable() else event.keysym
