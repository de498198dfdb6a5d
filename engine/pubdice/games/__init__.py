"""One module per game, each defining `GAME`."""
