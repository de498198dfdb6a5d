"""Functions and values that families of games share."""
