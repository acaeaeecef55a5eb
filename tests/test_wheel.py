import subprocess
import sys
import zipfile

from tests.servers import ROOT, environment

DRAW_PAGES = """
import companion, os, re
from companion.web import create_app
assert companion.__file__.startswith(os.getcwd())
client = create_app().test_client()
style = re.search(r'href="(/static/[^"]+css)"', client.get("/").text)[1]
print(*(client.get(path).status_code for path in (style, "/rules/palace/rule-card.pdf", "/health")))
"""


def test_a_wheel_serves_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    (scripts,) = (tmp_path / "site").glob("*.dist-info/entry_points.txt")
    assert "companion = companion.cli:main" in scripts.read_text()
    ran = subprocess.run(
        [sys.executable, "-c", DRAW_PAGES],
        cwd=tmp_path / "site",
        env=environment(tmp_path),
        capture_output=True,
        text=True,
    )
    assert ran.stdout.split() == ["200"] * 3, ran.stderr
