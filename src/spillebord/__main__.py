"""`python -m spillebord`"""

from spillebord.cli import main

if __name__ == "__main__":
    main()
