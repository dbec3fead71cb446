from fairdeck.cli import main

main()
