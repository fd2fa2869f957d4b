"""These tests name keys from events as each system and layout reports them."""

from types import SimpleNamespace

import pytest

keys = pytest.importorskip("cardkit.gui.keys", exc_type=ImportError)


@pytest.mark.parametrize(
    ("system", "char", "keysym", "state", "name"),
    [
        ("x11", "\N{CYRILLIC SMALL LETTER A}", "Cyrillic_a", 0, "f"),
        ("x11", "\N{CYRILLIC CAPITAL LETTER ER}", "Cyrillic_ER", 0x1, "h"),
        ("x11", "\N{CYRILLIC SMALL LETTER BYELORUSSIAN-UKRAINIAN I}", "Ukrainian_i", 0, "s"),
        ("x11", "\N{CYRILLIC SMALL LETTER YA}", "Cyrillic_ya", 0x4, "Ctrl-Z"),
        ("x11", "\x1a", "Z", 0x4 | 0x2, "Ctrl-Z"),  # Caps Lock is on.
        ("x11", "f", "f", 0x10, "f"),  # Num Lock is on.
        ("x11", "z", "z", 0x8, ""),  # Alt is held.
        ("win32", "\x19", "??", 0x4 | 0x8, "Ctrl-Y"),  # Num Lock is on.
        ("win32", "z", "z", 0x8, "z"),
        ("win32", "", "Z", 0x4 | 0x1, "Ctrl-Y"),  # Shift is held, and nothing is typed.
        ("aqua", "z", "z", 0x8, "Ctrl-Z"),  # Command is held.
        ("aqua", "f", "f", 0x10, ""),  # Option is held.
    ],
)
def test_a_key_has_one_name_on_every_system_and_layout(system, char, keysym, state, name):
    assert keys.key_name(SimpleNamespace(char=char, keysym=keysym, state=state), system) == name
