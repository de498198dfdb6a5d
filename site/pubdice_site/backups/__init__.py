"""The backup file, and how one is added to what a tablet has."""
