"""The window, its shell and menus, and the list of pages. It may use all below it."""
