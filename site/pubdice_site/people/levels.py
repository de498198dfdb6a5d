"""What each level of computer player is called: by itself, and where "computer" must be said."""

from pubdice_site.language import lazy

LEVEL_WORDS = {"novice": lazy("Novice"), "regular": lazy("Regular"), "expert": lazy("Expert")}
COMPUTER_WORDS = {
    "novice": lazy("Novice computer"),
    "regular": lazy("Regular computer"),
    "expert": lazy("Expert computer"),
}
