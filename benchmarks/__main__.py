"""``python -m benchmarks [TOPIC ...]`` runs the named benchmarks, or else all of them."""

import os
import subprocess
import sys
from pathlib import Path

import click

TOPICS = sorted({path.stem for path in Path(__file__).parent.glob("[a-z]*.py")} - {"common"})
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "RAYON_NUM_THREADS"), "1")


@click.command()
@click.argument("topics", nargs=-1, type=click.Choice(TOPICS))
def main(topics):
    """Run each benchmark in a process of its own, on one thread."""
    for topic in topics or TOPICS:
        print(f"\n== {topic}", flush=True)
        script = f"from benchmarks.{topic} import main; main()"
        subprocess.run([sys.executable, "-c", script], env=ONE_THREAD | os.environ, check=True)


if __name__ == "__main__":
    main()
