"""The build commands that pyproject.toml names. No game imports this module.

Cython compiles each module that has a .pxd file of C types beside it. Compiled modules call one
another through those types, so they work only as a whole set that is made from one version of the
source. If anything fails, no binary is installed, and the same modules run as plain Python.
"""

import atexit
import subprocess
import sys
from pathlib import Path
from shutil import rmtree
from tempfile import mkdtemp

from setuptools import Extension
from setuptools.command.build import build
from setuptools.command.build_ext import build_ext

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # Only the .pxd files give C types.
    "infer_types": False,
    "freethreading_compatible": True,  # Without it, a free-threaded Python warns at each start.
    "auto_pickle": False,  # This and the next leave out C that is slow to compile and never runs.
    "binding": False,
}
# In solver/, indexes are neither checked nor counted from the end, and division is that of C.
SOLVER_DIRECTIVES = {
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "initializedcheck": False,
}
GCC_OPTIONS = ["-O2", "-g0"]  # Python's usual -O3 -g takes twice as long, and gains no speed.


class BuildAfresh(build):
    """Builds in a new folder, as setuptools would install whatever is left in an old one."""

    def initialize_options(self) -> None:
        super().initialize_options()
        self.build_base = mkdtemp()
        atexit.register(rmtree, self.build_base, ignore_errors=True)


class CompileSearch(build_ext):
    """Compiles every module of the search, or else none, and records the cause for `compiled`."""

    def finalize_options(self) -> None:
        self.distribution.ext_modules = [
            Extension(".".join(types.with_suffix("").parts), [types.with_suffix(".py").as_posix()])
            for types in sorted(Path("solitaire").rglob("*.pxd"))
        ]
        super().finalize_options()
        self.parallel = True

    def run(self) -> None:
        package = Path("." if self.inplace else self.build_lib, "solitaire")
        record = package / "not_compiled.txt"
        record.unlink(missing_ok=True)
        _remove_binaries(package)
        self._cause = "compiler"  # Each step first names what is to blame if it fails.
        try:
            super().run()
            self._check_binaries(package.parent)
        except Exception as error:  # Each compiler, and Cython, has exceptions of its own.
            self.warn(f"the search will run as plain Python: {error}")
            _remove_binaries(package)
            self.extensions.clear()
            record.write_text(self._cause)

    def build_extensions(self) -> None:
        self._compile_header("stdlib.h")
        self._cause = "headers"
        self._compile_header("Python.h")
        self._cause = "error"
        for extension in self.extensions:
            self._translate_to_c(extension)
        super().build_extensions()

    def _compile_header(self, name: str) -> None:
        probe = Path(self.build_temp, "probe.c")
        probe.parent.mkdir(parents=True, exist_ok=True)
        probe.write_text(f"#include <{name}>\n")
        self.compiler.compile([str(probe)], self.build_temp)

    def _translate_to_c(self, extension: Extension) -> None:
        from Cython.Build import cythonize  # Here, so that a broken Cython stops only the search.

        directives = DIRECTIVES | (SOLVER_DIRECTIVES if ".solver." in extension.name else {})
        [in_c] = cythonize(extension, build_dir=self.build_temp, compiler_directives=directives)
        extension.sources = in_c.sources
        if self.compiler.compiler_type != "msvc":
            extension.extra_compile_args = GCC_OPTIONS

    def _check_binaries(self, root: Path) -> None:
        """Load each one, as a compiler can report success and leave no binary that works."""
        script = "".join(
            f"import {extension.name} as module; assert not module.__file__.endswith('.py')\n"
            for extension in self.extensions
        )
        subprocess.run([sys.executable, "-B", "-E", "-c", script], cwd=root, check=True)


def _remove_binaries(package: Path) -> None:
    for binary in [*package.rglob("*.so"), *package.rglob("*.pyd")]:
        binary.unlink()
