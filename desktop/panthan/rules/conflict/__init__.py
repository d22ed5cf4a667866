"""The Conflict: a frozen state, the moves that are legal in it, and what each does."""
