"""Dates as the tablet's own clock has them."""

import time


def _local(moment: int) -> time.struct_time:
    # A damaged save's date must not keep the whole history from opening.
    return time.localtime(min(max(moment, 0), 2**32))


def day(moment: int) -> str:
    """Such as "Friday 15 January 2027"."""
    local = _local(moment)
    return time.strftime(f"%A {local.tm_mday} %B %Y", local)


def hour(moment: int) -> str:
    return time.strftime("%H:%M", _local(moment))


def file_day(moment: int) -> str:
    return time.strftime("%Y-%m-%d", _local(moment))


def within(seconds: float, moment: int, now: float) -> bool:
    """Whether a moment is that recent. One in the future comes of a wrong clock, and is not."""
    return 0 <= now - moment < seconds
