"""What Letter Rip says. Nothing here may name an answer before the reveal."""

from pubdice_site.board.view import Phrase, Told
from pubdice_site.language.words import count
from pubdice_site.people.names import isolated


def category_name(category: str) -> str:
    return "TV" if category == "tv" else category.capitalize()


def _letters(told: Told) -> str:
    if told.fact("column") == 1:
        return ""
    pairs = ", ".join(" ".join(pair) for pair in told.fact("letters"))
    return f"{told.name} rolls {pairs or 'the letters in secret'}."


def _category(told: Told) -> str:
    return f"{told.name} picks {category_name(told.fact('category'))}. The clock is running."


def _revealed(told: Told) -> str:
    return f"Revealed: {count(told.fact('answers'), 'answer')}, {told.fact('unique')} unique."


def _backed(told: Told) -> str:
    return f"{told.names[told.fact('by')]} backs “{isolated(told.fact('answer'))}”, so it stands."


def _scored(told: Told) -> str:
    points, number = told.fact("points"), told.fact("round")
    if not (best := max(points)):
        return f"Nobody scores in round {number}."
    if points.count(best) > 1:
        return f"{points.count(best)} sides share round {number}, with {best} each."
    return f"{told.names[points.index(best)]} takes round {number} with {count(best, 'point')}."


PHRASES = {
    "letters": Phrase(_letters),
    "category": Phrase(_category, sound="score"),
    "pencils-down": Phrase("Pencils down!", "Pencils down!"),
    "ready": Phrase("{name} has the tablet."),
    "sealed": Phrase("{name}’s answers are sealed.", sound="stamp"),
    "revealed": Phrase(_revealed, "Let ’er rip!", "cheer"),
    "allow": Phrase("The table allows “{answer}”.", sound="score"),
    "pick": Phrase("Which answer means the same as “{answer}”?"),
    "cancel": Phrase("Nothing is merged."),
    "merge": Phrase("“{answer}” and “{other}” are the same person.", sound="stamp"),
    "apart": Phrase("“{answer}” and “{other}” are different people.", sound="pick"),
    "challenge": Phrase("“{answer}” is challenged."),
    "challenge-held": Phrase(_backed, "It stands!", "score"),
    "challenge-lost": Phrase("Nobody has heard of “{answer}”.", "Struck out!", "bust"),
    "claim": Phrase("{name} claims the bonus for “{answer}”.", sound="score"),
    "withdraw": Phrase("{name} drops the claim for “{answer}”.", sound="pick"),
    "dispute": Phrase("The bonus for “{answer}” is disputed."),
    "dispute-held": Phrase(_backed, "It stands!", "score"),
    "dispute-lost": Phrase("“{answer}” loses its bonus.", "No bonus!", "miss"),
    "mark": Phrase("{name}, row {row}: {points}.", sound="pick"),
    "scored": Phrase(_scored, sound="cheer"),
}
