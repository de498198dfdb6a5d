"""What a game's view is made of, and what it may look at."""
