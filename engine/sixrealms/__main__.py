from sixrealms.terminal.cli import main

main()
