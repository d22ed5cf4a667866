"""The dialogs that plan, start and end a session."""
