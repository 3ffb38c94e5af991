"""Writes a table's changes as each feed's vendor delivers them."""
