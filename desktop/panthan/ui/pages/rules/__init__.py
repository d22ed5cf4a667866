"""The Rules page, and the forms that change a campaign's rules."""
