import subprocess
import sys
import zipfile

import pytest

from tests.servers import ROOT, environment

DRAW_PAGES = """
import companion, os, re
from companion.web import create_app
assert companion.__file__.startswith(os.getcwd())
client = create_app().test_client()
style = re.search(r'href="(/static/[^"]+css)"', client.get("/").text)[1]
print(*(client.get(path).status_code for path in (style, "/rules/palace/rule-card.pdf", "/health")))
print(client.get("/rules/oh-hell", headers={"Accept-Language": "de"}).text.count("Stich") > 5)
"""


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        wheel.extractall(folder / "site")
    return folder / "site"


def test_a_wheel_serves_outside_the_checkout(installed, tmp_path):
    (scripts,) = installed.glob("*.dist-info/entry_points.txt")
    assert "companion = companion.cli:main" in scripts.read_text()
    ran = subprocess.run(
        [sys.executable, "-c", DRAW_PAGES],
        cwd=installed,
        env=environment(tmp_path),
        capture_output=True,
        text=True,
    )
    assert ran.stdout.split() == ["200", "200", "200", "True"], ran.stderr


def test_a_wheel_builds_the_very_same_pocket_edition(installed, pocket_site, tmp_path):
    """Which also shows that building again does not give phones an update with nothing in it."""
    command = [sys.executable, "-m", "companion", "pocket", tmp_path]
    ran = subprocess.run(command, cwd=installed, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert (tmp_path / "version.json").read_text() == (pocket_site / "version.json").read_text()
