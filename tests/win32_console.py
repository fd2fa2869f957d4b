"""Plays a command in this process's own Windows console, for `harness.in_windows_console`."""

import ctypes
import json
import os
import struct
import subprocess
import sys
from msvcrt import get_osfhandle

KERNEL = ctypes.windll.kernel32
COLUMNS, ROWS = 200, 1000  # Room enough that nothing wraps or scrolls away.
KEY_EVENT, ENTER, RED = 1, 0x0D, 0x0C
TOP_LEFT = 0
COUNT = ctypes.byref(ctypes.c_ulong())  # Each call wants somewhere to say how much it did.


def type_ahead(keyboard, lines):
    for key in map(ord, "".join(f"{line}\r" for line in lines)):
        record = struct.pack("HiHHHHI", KEY_EVENT, True, 1, ENTER * (key == ENTER), 0, key, 0)
        assert KERNEL.WriteConsoleInputW(keyboard, record, 1, COUNT)


def read(screen):
    size = COLUMNS * ROWS
    cells, colours = ctypes.create_unicode_buffer(size), (ctypes.c_ushort * size)()
    assert KERNEL.ReadConsoleOutputCharacterW(screen, cells, size, TOP_LEFT, COUNT)
    assert KERNEL.ReadConsoleOutputAttribute(screen, colours, size, TOP_LEFT, COUNT)
    rows = (cells[start : start + COLUMNS].rstrip() for start in range(0, size, COLUMNS))
    red = (cell if colour == RED else " " for cell, colour in zip(cells[:], colours, strict=True))
    return {"text": "\n".join(rows).rstrip() + "\n", "red": "".join(red).split()}


def main():
    command, lines = json.load(sys.stdin)
    keyboard, screen = os.open("CONIN$", os.O_RDWR), os.open("CONOUT$", os.O_RDWR)
    assert KERNEL.SetConsoleScreenBufferSize(get_osfhandle(screen), ROWS << 16 | COLUMNS)
    type_ahead(get_osfhandle(keyboard), lines)
    status = subprocess.call(command, stdin=keyboard, stdout=screen, stderr=screen)
    print(json.dumps({"status": status, **read(get_osfhandle(screen))}))


if __name__ == "__main__":
    main()
