import sys

from krallen.desktop.start import main

if __name__ == "__main__":
    sys.exit(main())
