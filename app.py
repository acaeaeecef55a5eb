"""`python app.py` serves the app. `create_app` is for any other WSGI server."""

import sys

from companion.cli import main
from companion.web import create_app

__all__ = ["create_app"]

if __name__ == "__main__":
    sys.exit(main(["serve", *sys.argv[1:]]))
