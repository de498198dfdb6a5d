"""Templates stay readable: art is in SVG files, and sums are in Python."""

import pytest

from pubdice_tools.builder.templates import sources

LONGEST_LINE = 120
SOURCES = sources()


@pytest.mark.parametrize("name", SOURCES)
def test_no_line_is_too_long(name):
    lines = enumerate(SOURCES[name].splitlines(), 1)
    assert [number for number, line in lines if len(line) > LONGEST_LINE] == []
