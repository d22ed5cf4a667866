"""Files that come into a campaign from outside, and go out of it."""
