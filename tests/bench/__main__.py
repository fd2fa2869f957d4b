"""The benchmarks: `python tests/bench [NAME ...]`. docs/speed.md has their current figures."""

import importlib

import click

NAMES = (
    "startup",
    "replies",
    "boards",
    "scripts",
    "stats",
    "subcommands",
    "python",
    "thinking",
    "game_24",
    "library",
    "windows",
)
# From minutes to hours, so they run only when named.
SLOW = ("coach", "patience", "hunting", "opponents", "tuner")
data_file = click.Path(exists=True, dir_okay=False)


@click.command()
@click.argument(
    "names", nargs=-1, type=click.Choice([*NAMES, "verdicts", "shortest", "difficulty", *SLOW])
)
@click.option("--deals", type=data_file, multiple=True, help="Known Klondike verdicts, as TSV.")
@click.option("--fewest", type=data_file, multiple=True, help="Klondike's fewest moves, as TSV.")
@click.option("--times", type=data_file, help="People's times at 24, as CSV.")
def main(names, deals, fewest, times):
    """Run the named benchmarks, or else all for which there is data."""
    data = {"verdicts": deals, "shortest": fewest, "difficulty": [times] if times else []}
    for name in names or (*NAMES, *data):
        click.echo(f"== {name}")
        if name in data:
            for path in data[name]:
                importlib.import_module(name).run(path)
        elif name in SLOW:
            importlib.import_module(name).run()
        else:
            module = {"game_24": "solvers", "windows": "gui"}.get(name, "interfaces")
            getattr(importlib.import_module(module), name)()


main()
