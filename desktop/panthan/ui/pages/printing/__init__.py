"""The Print page, and the ways from a job to a file or a printer."""
