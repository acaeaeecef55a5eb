import os

import pytest


def missing(why):
    """Skip on a user's machine, saying why. In CI nothing may be missing."""
    if os.environ.get("CI"):
        pytest.fail(why)
    pytest.skip(why)
