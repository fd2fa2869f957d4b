"""Whether the install compiled the search, and what to tell a player if it did not."""

import os
import sys

from solitaire.solver.search import IS_COMPILED

SEARCH = "compiled" if IS_COMPILED else "pure Python"  # As `--version` names it.
# The keys are the causes that `build` records.
REMEDIES = {
    "compiler": "The install found no C compiler that works. Get one, such as gcc.",
    "headers": "The install did not find Python's headers. Get them (python3-dev on Debian).",
    "error": "Compiling it failed. To see why, add -vv to the command below.",
}


def slow_search_notice() -> str:
    """Why the search runs as plain Python, and how to get it compiled. Empty if it is compiled."""
    if IS_COMPILED:
        return ""
    lines = ["The search is not compiled, so it is weaker and slower."]
    record = os.path.join(os.path.dirname(__file__), "not_compiled.txt")
    if os.path.exists(record):  # There is none in a source tree that was never built.
        with open(record, encoding="utf-8") as cause:
            lines.append(REMEDIES[cause.read()])
    lines.append(f"Install again as before, in a clone of cardkit: {_install_command()}")
    return "\n".join(lines)


def _install_command() -> str:
    """The command that installs again, for the tool that made this environment."""
    if os.path.exists(os.path.join(sys.prefix, "pipx_metadata.json")):
        return "pipx install --force ."
    if os.path.exists(os.path.join(sys.prefix, "uv-receipt.toml")):
        return "uv tool install --reinstall ."
    return "pip install ."
