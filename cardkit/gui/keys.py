"""This module names the key that an event stands for, alike on every system."""

import tkinter as tk
from typing import Any

ENTER, ESCAPE = "Enter", "Escape"
UNDO_KEY, REDO_KEY, QUIT_KEY = "Ctrl-Z", "Ctrl-Y", "Ctrl-Q"

# These are bits of an event's state. X11 adds Alt and Super, macOS Option, and Windows Alt.
SHIFT, CONTROL, COMMAND = 0x1, 0x4, 0x8
MODIFIERS = {"x11": CONTROL | 0x48, "aqua": CONTROL | COMMAND | 0x10, "win32": CONTROL | 0x20000}

# A Russian or Ukrainian layout puts the first letters on the keys that have the second in English.
_LATIN = str.maketrans("йцукенгшщзфыівапролдячсмить", "qwertyuiopassdfghjklzxcvbnm")
# With Control held, most layouts type a control character in place of the letter.
_SHORTCUTS = {"z": UNDO_KEY, "y": REDO_KEY, "q": QUIT_KEY}
_SHORTCUTS |= {"\x1a": UNDO_KEY, "\x19": REDO_KEY, "\x11": QUIT_KEY}


def key_name(event: "tk.Event[Any]", system: str) -> str:
    """Return the character typed, or else the key's name; or "" for a key to ignore."""
    typed, held = event.char.lower().translate(_LATIN), int(event.state) & MODIFIERS[system]
    if held == CONTROL or (held == COMMAND and system == "aqua"):
        key = _SHORTCUTS.get(typed or event.keysym.lower(), "")
        return REDO_KEY if key == UNDO_KEY and int(event.state) & SHIFT else key
    if held or event.keysym.endswith(("_L", "_R", "_Lock", "_Shift")):
        return ""
    if event.keysym in ("Return", "KP_Enter"):
        return ENTER
    return typed if typed and typed.isprintable() else event.keysym
