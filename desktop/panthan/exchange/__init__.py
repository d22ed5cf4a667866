"""Files that come into a campaign from outside."""
