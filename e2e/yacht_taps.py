"""The least tapping that plays Yacht, for tests that are about something else."""

SETTLED = "html:not([data-tumbling]):not([data-fresh]):not(:has(.pausing))"
ROLL = f"{SETTLED} #page-play #main[data-do]"
OPEN_BOX = f"{SETTLED} .sheet button[data-do]"


def start(page):
    page.tap("#card-yacht")
    page.tap("#page-setup #main")


def roll(page):
    page.tap(ROLL)
    page.wait_for_selector(OPEN_BOX)


def score(page):
    page.locator(OPEN_BOX).first.tap()
    page.wait_for_selector(OPEN_BOX, state="detached")


def sheet(page):
    """The score sheet in words. With dice on the table, it previews what they would score."""
    return page.locator(".sheet").inner_text()
