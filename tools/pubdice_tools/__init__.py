"""The `pubdice` command, and what it takes to build and serve the site."""
