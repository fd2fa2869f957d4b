"""Imports point down the table in docs/architecture.md, and never in a circle."""

import ast
import re
from graphlib import TopologicalSorter

from harness import GAMES, ROOT

PATHS = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for package in ("cardkit", *GAMES)
    for path in (ROOT / package).rglob("*.py")
}
ROWS = [
    [re.findall(r"`(\w+)/?`", cell) for cell in row.split("|")[2:4]]
    for row in re.findall(
        r"(?m)^\| (?!Layer).*", (ROOT / "docs/architecture.md").read_text("utf-8")
    )
]


def imported(module):
    """Every module that one names, in a function or for the type checker too."""
    for node in ast.walk(ast.parse(PATHS[module].read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            names = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in PATHS else node.module for name in names)


IMPORTS = {module: set(imported(module)) for module in PATHS}


def depth(module):
    package, part, *_ = [*module.split("."), "__init__"]
    [row] = [at for at, cells in enumerate(ROWS) if part in cells[package == "cardkit"]]
    return row


def test_imports_point_down():
    for module, names in IMPORTS.items():
        own = module.split(".")[0]
        for name in names & PATHS.keys():
            assert name.split(".")[0] in (own, "cardkit"), f"{module} imports {name}"
            assert depth(name) >= depth(module), f"{module} imports {name}"


def test_no_circle():
    assert set(TopologicalSorter(IMPORTS).static_order()) >= PATHS.keys()


def test_only_the_upper_layers_know_of_terminals_windows_and_files():
    deepest = {"click": "cardkit.saving", "sqlite3": "cardkit.saving", "tkinter": "cardkit.gui"}
    for module, names in IMPORTS.items():
        for name in names & deepest.keys():
            assert depth(module) <= depth(deepest[name]), f"{module} imports {name}"


def test_no_module_is_imported_by_a_built_name():
    for module, path in PATHS.items():
        assert not re.search("import_module|__import__", path.read_text("utf-8")), module
