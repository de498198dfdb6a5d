"""An import in words: what it would do, and what it did."""

from collections import Counter

from pubdice_site.backups.merging.plan import Plan
from pubdice_site.language.words import count, listed
from pubdice_site.people.names import isolated

MOST_NAMES_TOLD = 3


def _counted(tally: Counter[str], kinds: dict[str, str]) -> str:
    return listed(count(tally[kind], one) for kind, one in kinds.items() if tally[kind])


def changes_in_words(plan: Plan, done: bool) -> list[str]:
    """Empty if the backup holds nothing new."""
    tally, lines = plan.whole().tally, []
    if added := _counted(tally, {"games": "game", "nights": "night", "players": "player"}):
        lines.append(f"Added {added}." if done else f"Add {added}.")
    if newer := _counted(tally, {"newer games": "game", "newer nights": "night"}):
        lines.append(f"Brought {newer} up to date." if done else f"Bring {newer} up to date.")
    if endings := tally["other endings"]:
        what = f"both endings of {count(endings, 'game')} that went two ways. Only one counts"
        lines.append(f"Kept {what}." if done else f"Keep {what}.")
    if plan.new_names:
        changes = [f"{isolated(old)} to {isolated(new)}" for old, new in plan.new_names.items()]
        whom = listed(changes) if len(changes) <= MOST_NAMES_TOLD else count(len(changes), "player")
        lines.append(f"Renamed {whom}." if done else f"Rename {whom}.")
    if joined := tally["joined"]:
        what = f"the records of {count(joined, 'player')} who had been here twice"
        lines.append(f"Joined {what}." if done else f"Join {what}.")
    if unreadable := tally["unreadable"]:
        what = f"{count(unreadable, 'item')} that cannot be opened"
        lines.append(f"Kept {what}." if done else f"Keep {what}.")
    if lines and plan.left_in_file:
        what = f"the oldest {count(plan.left_in_file, 'game')} in the file, for lack of room"
        lines.append(f"Left {what}." if done else f"Leave {what}.")
    return lines
