from twenties.cli import main

main()
