"""What a campaign holds, and the form in which a character travels."""
