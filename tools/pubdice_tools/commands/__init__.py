"""One module for each `pubdice` command."""
