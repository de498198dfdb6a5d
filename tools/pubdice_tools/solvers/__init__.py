"""Solves the tables that the advisers read.

A game that needs tables has a module of its own name here. Its `TABLES` maps each file name to
the function that solves it.
"""

from pubdice_tools.solvers.store import all_tables, solved_table

__all__ = ["all_tables", "solved_table"]
