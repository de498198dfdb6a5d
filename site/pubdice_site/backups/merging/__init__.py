"""Adds a backup to what a tablet has, and joins two players into one."""
