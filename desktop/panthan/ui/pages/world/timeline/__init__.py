"""What has happened, and what is to come."""
