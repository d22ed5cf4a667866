"""What several pages show: editors, a character's card, the log, and dialogs that call a verb."""
