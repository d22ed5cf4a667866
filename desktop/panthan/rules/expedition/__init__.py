"""The Expedition: a state, the moves that are open in it, and what each does. Its events are data."""
