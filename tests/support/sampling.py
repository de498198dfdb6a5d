"""Cases that repeat a check of shared code, of which CI has time for only some."""

import pytest


def sampled(cases, in_ci):
    return [
        case if case in in_ci else pytest.param(case, marks=pytest.mark.thorough) for case in cases
    ]
