"""Where a bundle starts."""

from panthan.cli.main import main

main()
