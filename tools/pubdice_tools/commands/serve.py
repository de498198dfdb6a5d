"""Build the site and serve it until Ctrl-C."""

import argparse
from contextlib import suppress

from pubdice.protocol import Refused


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--host",
        default="127.0.0.1",
        metavar="H",
        help="the address to listen on; 0.0.0.0 lets in your network (default: %(default)s)",
    )
    parser.add_argument(
        "--port",
        type=_port,
        default=8000,
        metavar="N",
        help="0 picks a free one (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    from pubdice_tools.builder import site
    from pubdice_tools.server import Server

    try:
        server = Server({}, args.host, args.port)
    except (OSError, UnicodeError, TypeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise Refused(
            f"cannot listen on {args.host}, port {args.port}: {cause}. Try another --port or --host"
        ) from error
    with server:
        server.files = site.build()
        print(f"Pub Dice is at {server.url} (Ctrl-C stops it)", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()
    return 0
