"""Widgets, the theme, the worker and the workspace. They know no page."""
