"""What the tablet remembers: games, players, settings and the last table."""
