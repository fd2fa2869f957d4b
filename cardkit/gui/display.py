"""This module gets a window from the system, and chooses its size."""

import sys
import tkinter as tk
from contextlib import suppress

from cardkit.gui.scene import HEIGHT, WIDTH
from cardkit.mistakes import Mistake
from cardkit.saving import StoreError, settings

USUAL_DPI = 96
SMALLEST = 2 / 3  # Below this share of the table's size, its print is hard to read.
SCREEN_SHARE = 0.88  # This leaves room for a title bar and a task bar.


def new_root(name: str) -> tk.Tk:
    """Open an empty window, of the size that it was left at or else one to suit the screen."""
    if sys.platform == "win32":
        import ctypes

        # Without this, Windows would draw the window small and then stretch it, blurred.
        ctypes.windll.shcore.SetProcessDpiAwareness(1)
    try:
        root = tk.Tk(className=name)
    except tk.TclError as error:
        if ".tcl" in str(error):  # Tcl names the file that it could not find.
            raise Mistake("the Tcl/Tk library is missing; reinstall it, or use --no-gui") from error
        raise Mistake("there is no display for a window; set DISPLAY, or use --no-gui") from error
    zoom = max(round(4 * root.winfo_fpixels("1i") / USUAL_DPI) / 4, 1)  # Systems zoom by quarters.
    room = min(root.winfo_screenwidth() / WIDTH, root.winfo_screenheight() / HEIGHT)
    scale = min(zoom, SCREEN_SHARE * room)
    least = min(SMALLEST * zoom, scale)
    root.geometry(f"{round(scale * WIDTH)}x{round(scale * HEIGHT)}")
    root.minsize(round(least * WIDTH), round(least * HEIGHT))
    widths = range(round(least * WIDTH), root.winfo_screenwidth() + 1)
    heights = range(round(least * HEIGHT), root.winfo_screenheight() + 1)
    with suppress(StoreError):
        match settings.load(f"{name}-window"):
            case {"size": [int(width), int(height)]} if width in widths and height in heights:
                root.geometry(f"{width}x{height}")
    return root


def remember_size(name: str, size: tuple[int, int]) -> None:
    """Keep a window's size for next time. A failure is too slight to tell the player of."""
    with suppress(StoreError):
        settings.keep(f"{name}-window", {"size": size})
