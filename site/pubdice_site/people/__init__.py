"""Players' names, and how a player is shown."""
