"""Running a fuzzer. It goes on past a fault and keeps the shortest input of each kind, under build/fuzz/.

It needs `pip install atheris`, and runs for ten minutes.
"""

import sys
import traceback
from pathlib import Path

import atheris

SECONDS = 600


def can_be_shown(message):
    """To Python the no-break spaces of French are not printable."""
    return message.replace("\xa0", " ").replace("\u202f", " ").isprintable()


def fuzz(name, check, seeds, longest, mutate):
    """Arguments go on to libFuzzer, such as -max_total_time=60."""
    folder = Path("build", "fuzz", name)
    corpus = folder / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        (corpus / f"seed-{number}").write_bytes(seed)
    shortest = {}

    def attempt(data):
        try:
            check(data)
        except Exception as fault:
            place = traceback.extract_tb(fault.__traceback__)[-1]
            file = folder / f"fault-{type(fault).__name__}-{Path(place.filename).stem}-{place.lineno}"
            if file not in shortest:
                print(f"FAULT, with its input in {file}\n{traceback.format_exc()}", file=sys.stderr)
            if file not in shortest or len(data) < shortest[file]:
                shortest[file] = len(data)
                file.write_bytes(data)

    flags = [f"-max_total_time={SECONDS}", f"-max_len={longest}", f"-artifact_prefix={folder}/", "-timeout=20"]
    atheris.Setup(
        [sys.argv[0], *flags, "-print_final_stats=1", *sys.argv[1:], str(corpus)], attempt, custom_mutator=mutate
    )
    atheris.Fuzz()
