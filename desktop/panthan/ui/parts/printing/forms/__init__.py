"""Compiled from Qt Designer's files. Edit those."""
