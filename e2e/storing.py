"""Looks into a page's storage, and fills it, behind the app's back."""

import json


def stored(page):
    items = page.evaluate("() => Object.entries(localStorage)")
    return {key.rpartition(":")[2]: text for key, text in items}


def games(page):
    """Each stored game's log, by key."""
    piles = ("playing/", "finished/")
    return {k: json.loads(text)["log"] for k, text in stored(page).items() if k.startswith(piles)}


def fill(page, room=0):
    """Use up the quota as another app on the same host might, but for so many characters."""
    page.evaluate(
        """(room) => {
            let size = 0;
            for (let step = 1 << 22; step; step >>= 1) {
                try {
                    localStorage.setItem("other", "x".repeat(size + step));
                    size += step;
                } catch {}
            }
            localStorage.setItem("other", "x".repeat(size - room));
        }""",
        room,
    )
