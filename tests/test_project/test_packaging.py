"""What a build makes of the source. The real commands build a search of two tiny modules."""

import importlib.util
import os
import shutil
import subprocess
import sys
import sysconfig

import pytest

from solitaire import compiled

from harness import ROOT

BUILD = """
import setuptools, sys
from solitaire.build import BuildAfresh, CompileSearch

setuptools.setup(
    name="tiny",
    packages=["solitaire", "solitaire.solver"],
    ext_modules=[setuptools.Extension("solitaire._cython", [])],
    cmdclass={"build": BuildAfresh, "build_ext": CompileSearch},
    script_args=sys.argv[1:],
)
"""
IN_PLACE = ["build_ext", "--inplace"]  # As `pip install -e` builds.
APART = ["install_lib", "--install-dir", "installed", "--no-compile"]  # As a wheel is built.
STALE = f"search{sysconfig.get_config_var('EXT_SUFFIX')}"

builds = pytest.mark.skipif(
    sys.platform == "win32"
    or not compiled.IS_COMPILED
    or not all(map(importlib.util.find_spec, ["setuptools", "Cython"])),
    reason="needs sh, a C compiler, setuptools and Cython",
)


@pytest.fixture
def project(tmp_path):
    solver = tmp_path / "solitaire" / "solver"
    solver.mkdir(parents=True)
    shutil.copy(ROOT / "solitaire" / "build.py", solver.parent)
    for folder in (solver, solver.parent):
        (folder / "__init__.py").touch()
    for name in ("beam", "search"):
        (solver / f"{name}.py").write_text("ANSWER = 42\n")
        (solver / f"{name}.pxd").write_text("\n")
    (solver / STALE).write_text("An earlier install in place left this.")
    return tmp_path


def build(project, command, first="true"):
    """Build with a compiler that first runs a line of sh. Return the binaries and the cause."""
    compiler = project / "cc"
    # Of two -O options the last counts, and -O0 is the quickest.
    compiler.write_text(f'#!/bin/sh\n{first}\nexec {sysconfig.get_config_var("CC")} "$@" -O0\n')
    compiler.chmod(0o755)
    variables = os.environ | {"CC": str(compiler)}
    script = [sys.executable, "-c", BUILD, *command]
    done = subprocess.run(script, cwd=project, env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    package = project / ("solitaire" if command == IN_PLACE else "installed/solitaire")
    record = package / "not_compiled.txt"
    binaries = sorted(path.name.partition(".")[0] for path in package.rglob("*.so"))
    return binaries, record.read_text() if record.exists() else None


@builds
def test_a_build_compiles_every_module_with_types_and_forgets_an_earlier_failure(project):
    assert build(project, IN_PLACE, "exit 1") == ([], "compiler")
    assert build(project, IN_PLACE) == (["_cython", "beam", "search"], None)


@builds
@pytest.mark.parametrize(
    ("command", "first", "cause"),
    [
        (
            IN_PLACE,
            'case "$*" in *probe.c*) grep -rq Python.h "$TMPDIR" && exit 1; esac',
            "headers",
        ),
        (APART, 'case "$*" in *search.c*) exit 1; esac', "error"),
        (IN_PLACE, 'for last; do :; done; case "$last" in *.so) : >"$last"; esac; exit', "error"),
    ],
    ids=["no headers", "one file fails", "the binaries do not load"],
)
def test_a_failure_leaves_no_binary(project, command, first, cause, monkeypatch):
    (project / "scratch").mkdir()
    monkeypatch.setenv("TMPDIR", str(project / "scratch"))
    assert build(project, command, first) == ([], cause)
    assert list((project / "scratch").iterdir()) == []


@builds
def test_an_error_from_cython_does_not_stop_the_install(project):
    (project / "solitaire" / "solver" / "beam.pxd").write_text("cdef no such type\n")
    assert build(project, APART) == ([], "error")
    assert (project / "installed" / "solitaire" / "solver" / "beam.py").exists()


@builds
def test_nothing_is_installed_from_an_earlier_build(project):
    platform = f"{sysconfig.get_platform()}-{sys.implementation.cache_tag}"
    old = project / "build" / f"lib.{platform}" / "solitaire" / "solver"
    old.mkdir(parents=True)
    for name in (STALE, "renamed.py"):
        (old / name).touch()
    assert build(project, APART, "exit 1") == ([], "compiler")
    assert list((project / "installed").rglob("renamed.py")) == []


@pytest.mark.parametrize(
    ("cause", "remedy"),
    [("compiler", "gcc"), ("headers", "python3-dev"), ("error", "-vv"), (None, "slower.\nInstall")],
)
@pytest.mark.parametrize(
    ("receipt", "command"),
    [
        ("pyvenv.cfg", "pip install ."),
        ("pipx_metadata.json", "pipx install --force ."),
        ("uv-receipt.toml", "uv tool install --reinstall ."),
    ],
)
def test_the_notice_has_the_cause_and_the_command(
    tmp_path, monkeypatch, cause, remedy, receipt, command
):
    monkeypatch.setattr(compiled, "IS_COMPILED", False)
    monkeypatch.setattr(compiled, "__file__", str(tmp_path / "compiled.py"))
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    (tmp_path / receipt).touch()
    if cause:
        (tmp_path / "not_compiled.txt").write_text(cause)
    notice = compiled.slow_search_notice()
    assert remedy in notice
    assert notice.endswith(command)
    assert max(map(len, notice.splitlines())) <= 80


def test_a_compiled_search_needs_no_notice(monkeypatch):
    monkeypatch.setattr(compiled, "IS_COMPILED", True)
    assert compiled.slow_search_notice() == ""


def test_the_sdist_takes_no_tests():
    """setuptools would pack these without the harness that they need, so tests go in folders."""
    assert list(ROOT.glob("tests/test*.py")) == []
