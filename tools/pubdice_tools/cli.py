"""Build and serve Pub Dice, and use its referee from the command line."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from pubdice.protocol import Refused

COMMANDS: tuple[str, ...] = (
    # Each names a module in commands/ with a docstring, `add_arguments` and `run`.
    "build",
    "serve",
    "replay",
    "advise",
    "review",
    "simulate",
)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="pubdice", description=__doc__)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name in COMMANDS:
        module = import_module(f"pubdice_tools.commands.{name}")
        about = module.__doc__ or ""
        command = commands.add_parser(
            name,
            help=about.partition("\n")[0],
            description=about,
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        status: int = args.run(args)
        if sys.stdout:
            sys.stdout.flush()
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would flush again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Refused as refusal:
        return _fail(str(refusal))
    except OSError as error:
        cause = error.strerror or str(error)
        return _fail(f"{error.filename}: {cause}" if error.filename else cause)
    except KeyboardInterrupt:
        return 130
    return status


def _fail(reason: str) -> int:
    print(f"pubdice: {reason}", file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main())
