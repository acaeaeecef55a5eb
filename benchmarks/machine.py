import platform
import re
import sqlite3
from importlib.metadata import distributions
from pathlib import Path

import psutil

PACKAGES = ("flask", "sqlalchemy", "waitress", "psycopg", "ortools", "rlcard", "open-spiel", "open_spiel")


def describe() -> str:
    info = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", info.read_text()) if info.exists() else None
    processor = named[1] if named else platform.processor() or platform.machine()
    versions = sorted({f"{found.name} {found.version}" for found in distributions() if found.name.lower() in PACKAGES})
    return (
        f"{processor}, {psutil.cpu_count()} logical cores, {psutil.virtual_memory().total / 2**30:.0f} GiB, "
        f"{platform.system()} {platform.machine()}; {psutil.cpu_percent(1):.0f}% busy before the run.\n"
        f"{platform.python_implementation()} {platform.python_version()}, SQLite {sqlite3.sqlite_version}, "
        f"{', '.join(versions)}."
    )
