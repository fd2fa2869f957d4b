"""A rummy player that is loaded from someone's own Python file."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from traceback import extract_tb
from types import ModuleType
from typing import Any

from cardkit import Illegal
from rummy import View, opponents


class Bot:
    """The file's two functions. Whatever they raise becomes one line that says where."""

    def __init__(self, path: str) -> None:
        self._path, self._folder = path, Path(path).absolute().parent
        spec = spec_from_file_location(f"bot{id(self)}", Path(path).absolute())
        if spec is None or (loader := spec.loader) is None:
            raise Illegal(f"{path} is not {', '.join(opponents.NAMES)} or a Python file")
        self._own_names = {file.stem for file in self._folder.glob("*")}
        self._own_modules: dict[str, ModuleType] = {}
        self._module = sys.modules[spec.name] = module_from_spec(spec)
        self._run("could not be loaded", lambda: loader.exec_module(self._module))

    def __str__(self) -> str:
        return self._path

    def takes_discard(self, view: View) -> Any:
        return self._run("failed in takes_discard", lambda: self._module.takes_discard(view))

    def throw(self, view: View) -> Any:
        return self._run("failed in throw", lambda: self._module.throw(view))

    def _run(self, failure: str, call: Callable[[], Any]) -> Any:
        """Run the bot's code with its folder on the path, and its prints on standard error.

        Its modules are put away afterwards, as the other bot may have files of the same names.
        """
        loaded = set(sys.modules)
        sys.path.insert(0, str(self._folder))
        sys.modules.update(self._own_modules)
        try:
            with redirect_stdout(sys.stderr):
                return call()
        except (Exception, SystemExit) as error:
            place = ""  # A syntax error has no frame in the file, but its text has the line.
            for frame in extract_tb(error.__traceback__):
                if (file := Path(frame.filename)).parent == self._folder:
                    place = f" at line {frame.lineno} of {file.name}"
            cause = f"{type(error).__name__}: {error!s:.200}"
            raise Illegal(f"{self} {failure}{place}: {cause}") from None
        finally:
            for name in sys.modules.keys() - loaded:
                if name.partition(".")[0] in self._own_names:
                    self._own_modules[name] = sys.modules.pop(name)
            sys.path.remove(str(self._folder))
