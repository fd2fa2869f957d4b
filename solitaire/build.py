"""The build commands that pyproject.toml names. No game imports this module.

Cython compiles each module that has a .pxd file of C types beside it. The binaries call one another
through those types, so they work only as a whole set from one version of the source. If anything
fails, none is installed, and the same modules run as plain Python.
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
    "annotation_typing": False,  # Only the .pxd files give C types.
    "infer_types": False,
    "freethreading_compatible": True,  # Without it, a free-threaded Python warns at each start.
    "auto_pickle": False,  # This and the next leave out C that is slow to compile and never runs.
    "binding": False,
}
# In solver/, indexes are neither checked nor counted from the end, and division is that of C.
AS_IN_C = {"boundscheck": False, "wraparound": False, "initializedcheck": False, "cdivision": True}
SHARED = "solitaire._cython"  # Cython's own helpers are compiled once, into this module.


class BuildAfresh(build):
    """Builds in a new folder, as setuptools would install whatever is left in an old one."""

    def initialize_options(self) -> None:
        super().initialize_options()
        self.build_base = mkdtemp()
        atexit.register(rmtree, self.build_base, ignore_errors=True)


class CompileSearch(build_ext):
    """Compiles every module of the search, or else none, and records the cause for `compiled`."""

    extensions: list[Extension]

    def finalize_options(self) -> None:
        modules = [path.with_suffix("") for path in sorted(Path("solitaire").rglob("*.pxd"))]
        found = [Extension(".".join(path.parts), [f"{path.as_posix()}.py"]) for path in modules]
        self.distribution.ext_modules = [Extension(SHARED, []), *found]
        super().finalize_options()
        self.parallel = True

    def run(self) -> None:
        package = Path("." if self.inplace else self.build_lib, "solitaire")
        _remove_results(package)
        self._cause = "compiler"  # This is always what to blame if the next step fails.
        try:
            super().run()
            # A compiler can report success, and yet leave binaries that do not load.
            imports = "import " + ", ".join(extension.name for extension in self.extensions)
            subprocess.run([sys.executable, "-BEc", imports], cwd=package.parent, check=True)
        except Exception as error:  # Each compiler, and Cython, has exceptions of its own.
            self.warn(f"the search will run as plain Python: {error}")
            _remove_results(package)
            self.extensions = []
            (package / "not_compiled.txt").write_text(self._cause)

    def build_extensions(self) -> None:
        self.mkpath(self.build_temp)
        probe = Path(self.build_temp, "probe.c")
        for header, next_cause in [("stdlib.h", "headers"), ("Python.h", "error")]:
            probe.write_text(f"#include <{header}>\n")
            self.compiler.compile([str(probe)], self.build_temp)
            self._cause = next_cause
        from Cython.Build import cythonize  # Here, a broken Cython stops only the search.

        options = {"build_dir": self.build_temp, "shared_utility_qualified_name": SHARED}
        for extension in self.extensions:
            directives = DIRECTIVES | (AS_IN_C if ".solver." in extension.name else {})
            [in_c] = cythonize(extension, compiler_directives=directives, **options)
            extension.sources = in_c.sources
            if self.compiler.compiler_type != "msvc":  # These flags only shorten the build.
                extension.extra_compile_args = ["-g0", "-O1" if extension.name == SHARED else "-O3"]
        super().build_extensions()


def _remove_results(package: Path) -> None:
    for pattern in ("*.so", "*.pyd", "not_compiled.txt"):
        for path in package.rglob(pattern):
            path.unlink()
