"""Cases that repeat a check of shared code, of which CI has time for only some."""

import pytest

UNLIKE_EACH_OTHER = ("yacht", "farkl", "erasies", "shut-the-box", "letter-rip", "hazard", "bouncer")


def sampled(cases, in_ci):
    return [
        case if case in in_ci else pytest.param(case, marks=pytest.mark.thorough) for case in cases
    ]
