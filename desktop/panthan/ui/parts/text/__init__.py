"""Reading and editing texts, and following their links."""
