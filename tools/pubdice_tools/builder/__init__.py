"""Builds the static site. `site.build` is the way in."""
