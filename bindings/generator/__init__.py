"""Writes the thin bindings of every language from the public headers."""
