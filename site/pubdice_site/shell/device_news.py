"""What is worth saying when the page reports a change in what the device can do."""

from collections.abc import Mapping


def device_news(known: Mapping[str, str], fact: str, value: str) -> str:
    match fact, known.get(fact), value:
        case "offline", "saving" | "playable" | "failed", "ready":
            return "Ready offline"
        case "awake", None, "no":
            return "The screen may go to sleep. See Menu"
    return ""
