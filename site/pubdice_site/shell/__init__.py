"""Starts the app, routes each action to a screen, and joins it to the browser."""
