"""The benchmark behind docs/speed.md. Run it with `make bench`."""
