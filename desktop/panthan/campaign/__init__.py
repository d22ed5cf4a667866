"""What a user can do, one verb each. A verb reads, checks the rules and writes inside one change."""
