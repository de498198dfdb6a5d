"""A game that is open: its save, pace, real dice, narration and hints."""
