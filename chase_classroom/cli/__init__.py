"""The `chase` command. Each subcommand imports what it needs when it runs, to start quickly."""

from __future__ import annotations

import io
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from typing import NoReturn

from chase import __version__
from chase.errors import MazeError
from chase_classroom.cli import grading, playing, studying, teaching
from chase_classroom.cli.arguments import UsageError


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows knows few letters
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        arguments = parse(list(sys.argv[1:] if argv is None else argv))
        return arguments.run(arguments) or 0
    except (UsageError, MazeError) as error:
        return _refuse(str(error))
    except BrokenPipeError:  # whoever was reading has seen enough
        return 1
    except OSError as error:
        return _refuse(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        return 130


def parse(words: list[str]) -> Namespace:
    parser = Parser(prog="chase", description="A course on game AI and design patterns.")
    parser.add_argument("--version", action="version", version=f"chase {__version__}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)

    def command(run: Callable[[Namespace], int | None], jupyter: bool = False) -> ArgumentParser:
        """A subcommand that takes its name and its help from the function that runs it."""
        epilog = "Whatever follows -- is passed on to JupyterLab." if jupyter else None
        doc = run.__doc__
        subparser = commands.add_parser(run.__name__, help=doc, description=doc, epilog=epilog)
        subparser.set_defaults(run=run, takes_jupyter=jupyter)
        return subparser

    for module in (studying, playing, teaching, grading):
        module.add_commands(command)

    end = words.index("--") if "--" in words else len(words)
    arguments, unknown = parser.parse_known_args(words[:end] or ["--help"])
    arguments.jupyter = words[end + 1 :]
    if arguments.takes_jupyter and unknown:
        raise UsageError(f"unknown argument {unknown[0]}; options for JupyterLab go after --")
    if not arguments.takes_jupyter and (unknown := unknown + arguments.jupyter):
        raise UsageError(f"unknown argument {unknown[0]} (see chase {words[0]} --help)")
    return arguments


def _refuse(message: str) -> int:
    print("chase:", message.partition("\n")[0], file=sys.stderr)
    return 2
