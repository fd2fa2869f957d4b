"""Whether the install compiled the search, and what to tell a player if it did not."""

import os
import sys

from solitaire.solver.bitboard import IS_COMPILED

SEARCH = "compiled" if IS_COMPILED else "pure Python"  # This is what `--version` says.
REMEDIES = {  # The keys are the causes that `build` records.
    "compiler": "It needs a C compiler: gcc, Xcode's tools or Microsoft's C++ Build Tools.",
    "headers": "It needs Python's headers, which on Debian and Ubuntu are in python3-dev.",
    "error": "Compiling it failed. To see why, add -vv to the command below.",
}


def slow_search_notice() -> str:
    """Tell why the search runs as plain Python, and how to compile it. Empty if it is compiled."""
    if IS_COMPILED:
        return ""
    lines = ["The search is not compiled, so it is weaker and slower."]
    record = os.path.join(os.path.dirname(__file__), "not_compiled.txt")
    if os.path.exists(record):  # There is none in a source tree that was never built.
        with open(record, encoding="utf-8") as cause:
            lines.append(REMEDIES[cause.read()])
    command = "pip install ."
    if os.path.exists(os.path.join(sys.prefix, "pipx_metadata.json")):
        command = "pipx install --force ."
    elif os.path.exists(os.path.join(sys.prefix, "uv-receipt.toml")):
        command = "uv tool install --reinstall ."
    return "\n".join([*lines, f"Install again as before, in a clone of cardkit: {command}"])
