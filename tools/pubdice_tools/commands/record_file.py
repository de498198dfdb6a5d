"""The arguments of the commands that read a game record."""

import argparse
import sys
from pathlib import Path
from typing import Any

from pubdice.protocol import Refused
from pubdice.records import LARGEST_RECORD, Referee, read_record


def add_record_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game record, or - for standard input")
    parser.add_argument("--json", action="store_true", help="print JSON")


def open_record(args: argparse.Namespace) -> Referee[Any]:
    # One byte past the limit is enough to be refused.
    if args.file == "-":
        if sys.stdin is None:
            raise Refused("Standard input is closed. Pipe a record in, or name a file.")
        return read_record(sys.stdin.buffer.read(LARGEST_RECORD + 1))
    with Path(args.file).open("rb") as file:
        return read_record(file.read(LARGEST_RECORD + 1))
