from panthan.cli.main import main

main()
