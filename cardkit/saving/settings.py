"""Small JSON files of settings: a game's remembered options, or the size of its window."""

import json
import os
from contextlib import suppress

from cardkit.saving import StoreError, settings_path

SIZE_LIMIT = 10_000  # No more characters are read. All the options together take far fewer.


def load(program: str) -> dict[str, object]:
    try:
        with open(settings_path(program), encoding="utf-8-sig") as file:
            settings = json.loads(file.read(SIZE_LIMIT))
    except OSError as error:
        raise StoreError(f"their file cannot be read ({error.strerror})") from error
    except (ValueError, RecursionError):
        settings = None
    if not isinstance(settings, dict):
        raise StoreError("their file is damaged")
    return settings


def keep(program: str, settings: dict[str, object]) -> None:
    """Replace the file at a stroke, so that it is never found half written."""
    path = settings_path(program)
    draft = f"{path}.{os.getpid()}"
    try:
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(draft, "w", encoding="utf-8") as file:
            json.dump(settings, file)
        os.replace(draft, path)
    except OSError as error:
        with suppress(OSError):
            os.remove(draft)
        raise StoreError(f"the options cannot be remembered ({error.strerror})") from error
