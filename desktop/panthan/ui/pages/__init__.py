"""One folder for each page. None imports another."""
