"""Making things up at the table: the panel, and the buttons that call it."""
