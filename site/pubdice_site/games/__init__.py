"""One module for each game, defining `VIEW`, beside its templates and CSS."""
