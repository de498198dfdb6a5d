"""Write the site as static files, ready for any web host.

The first build needs Node 20 or later and a download; later builds reuse both.
"""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out",
        type=Path,
        required=True,
        metavar="DIR",
        help="a new or empty folder, or an earlier build to replace",
    )


def run(args: argparse.Namespace) -> int:
    # Imported late, so that other commands do not wait for Jinja2 and numpy.
    from pubdice_tools.builder import folder, site

    folder.earlier_files(args.out)  # Refuse a wrong folder before the slow part.
    files = site.build()
    folder.write(files, args.out)
    print(f"Built {args.out}: {len(files)} files, {sum(map(len, files.values())) / 1e6:.1f} MB")
    return 0
