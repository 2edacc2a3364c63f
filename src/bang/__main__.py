"""`python -m bang`."""

from bang.cli.main import main

if __name__ == "__main__":
    main()
