"""Small turns of English that every screen needs."""

from collections.abc import Iterable


def count(number: int, one: str, many: str = "") -> str:
    """Such as "1 die", "3 dice" or "1,500 points"."""
    many = many or {"die": "dice", "box": "boxes"}.get(one, f"{one}s")
    return f"{number:,} {one if abs(number) == 1 else many}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """Such as "2, 3 and 11"."""
    *most, final = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def ordinal(number: int) -> str:
    teens = number % 100 in (11, 12, 13)
    return f"{number}{'th' if teens else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def percent(chance: float) -> str:
    """Such as "42%". Only a certainty is 0% or 100%."""
    return f"{chance if chance in (0, 1) else min(0.99, max(0.01, chance)):.0%}"
