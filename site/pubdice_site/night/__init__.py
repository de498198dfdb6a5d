"""Planning a game night, and summing one up."""
