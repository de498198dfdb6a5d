"""What is worth saying about the device, quietly and on whichever screen is open."""

from collections.abc import Mapping

from pubdice_site.language import _


def on_change(known: Mapping[str, str], fact: str, value: str) -> str:
    """When the page reports something. It stands until the next tap."""
    match fact, known.get(fact), value:
        case "offline", "saving" | "playable" | "failed", "ready":
            return _("Ready offline")
        case "awake", None, "no":
            return _("The screen may go to sleep")
    return ""


def meanwhile(known: Mapping[str, str]) -> str:
    """For as long as the offline copy is not whole."""
    match known.get("offline"):
        case "saving":
            return _("Saving for offline play…")
        case "playable":
            return _("Saving hints and computers for offline play…")
        case "failed":
            return _("Not saved for offline play yet")
    return ""
