from battlemap.cli.main import main

main()
