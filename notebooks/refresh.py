"""``python notebooks/refresh.py [NOTEBOOK ...]`` runs the notebooks and saves their outputs.

No times are recorded, so a notebook changes only where its results do.
"""

import sys
from pathlib import Path

import nbformat
from nbclient import NotebookClient


def refresh(path):
    notebook = nbformat.read(path, as_version=4)
    NotebookClient(notebook, record_timing=False, coalesce_streams=True).execute()
    notebook.metadata.language_info = {"name": "python"}  # without this machine's version
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for path in sys.argv[1:] or sorted(Path(__file__).parent.glob("*.ipynb")):
        refresh(path)
        print(f"Refreshed {path}.")
