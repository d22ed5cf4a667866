"""The Journal page, and the links, ties and editors that characters' pages share with it."""
