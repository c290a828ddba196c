"""The `krallen` command. Each subcommand imports what it needs when it runs, so that all of them start fast."""

import gc
import io
import sys
from typing import Annotated

import typer

from krallen.cli.backup import backup, restore
from krallen.cli.importing import import_file
from krallen.cli.odds import odds
from krallen.cli.play import play, show
from krallen.cli.recover import recover
from krallen.cli.schema import schema
from krallen.cli.serve import serve
from krallen.cli.simulate import quick_verdict, simulate, tune

__all__ = ["main"]

app = typer.Typer(
    add_completion=False, pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
)
app.command()(serve)
app.command()(play)
app.command()(show)
app.command()(recover)
app.command()(odds)
app.command()(simulate)
app.command("verdict")(quick_verdict)
app.command()(tune)
app.command("import")(import_file)
app.command()(backup)
app.command()(restore)
app.command()(schema)


@app.callback(invoke_without_command=True)
def krallen(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False
) -> None:
    """A battle table for Krallen und Kräuter and for Pathfinder 2e stealth. Without a command, it opens the table."""
    if version:
        from importlib.metadata import version as version_of

        print(f"krallen {version_of('krallen')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve()


def main() -> None:
    gc.set_threshold(50_000)  # Loading makes many objects and no garbage: the usual 700 would search it in vain.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    app(prog_name="krallen")
