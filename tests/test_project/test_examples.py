"""The whole files in the docs work when they are copied, and the names in them exist."""

import pkgutil
import re
import sys

from harness import ROOT, run


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def last_listing(text):
    return re.findall(r"```python\n([^>].*?)```", text, re.DOTALL)[-1]


def test_the_bot(tmp_path):
    source = last_listing(page("library.md"))
    (tmp_path / "mybot.py").write_text(source)
    done = run(["rummy", "match", str(tmp_path / "mybot.py"), "classic", "--games=20", "--seed=1"])
    assert float(re.search(r"wins ([\d.]+)%", done.stdout)[1]) >= 40
    assert source.count("\n") < 20


def test_the_test_to_copy(tmp_path):
    (tmp_path / "test_mine.py").write_text(last_listing(page("scripting.md")))
    done = run([sys.executable, "-m", "pytest", "-p", "no:hypothesispytest", str(tmp_path)])
    assert "1 passed" in done.stdout


def test_each_requirement_names_real_code_and_a_real_test():
    tests = "".join(path.read_text("utf-8") for path in (ROOT / "tests").rglob("*.py"))
    rows = re.findall(r"(?m)^\| .* \| (`.*) \| `(.*)` \|$", page("specifications.md"))
    assert len(rows) == 30
    for code, test in rows:
        assert all(map(pkgutil.resolve_name, re.findall(r"`(\w[\w.]+)`", code)))
        assert f"def {test}(" in tests or (ROOT / "tests" / test).is_file(), test
