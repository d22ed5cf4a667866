"""Print jobs, and saving them as PDF."""
