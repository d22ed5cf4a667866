"""The dialogs that plan and end a session."""
