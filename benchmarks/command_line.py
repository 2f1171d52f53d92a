"""Whole commands, start-up included: help, the demo, large files of each format, and the study."""

import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.datasets import dump_svmlight_file

from benchmarks.common import run_python, synthetic, timed


def write_files(folder):
    """Write 100,000 × 30 in each format; a workbook gets a tenth of that."""
    X, _, y = synthetic(100_000, 30)
    table = pd.DataFrame(X).add_prefix("x").assign(label=np.where(y, "yes", "no"))
    table.to_csv(folder / "plain.csv", index=False)
    table.to_csv(folder / "decimal-commas.csv", index=False, sep=";", decimal=",")
    table[:10_000].to_excel(folder / "tenth.xlsx", index=False)
    dump_svmlight_file(X, y, str(folder / "libsvm.txt"))
    np.savez(folder / "arrays.npz", X=X, y=y)


def run(*arguments):
    seconds, _, code, output = run_python("-m", "qsvm_circuits", *arguments)
    if code:
        raise RuntimeError(output)
    title = " ".join(getattr(argument, "name", argument) for argument in arguments)
    print(f"qsvm {title:44} {seconds:6.2f} s")
    return seconds


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        run("--help")
        run("demo")
        run("train", "breast-cancer")
        run("train", "digits")
        run("study", "breast-cancer", "-o", folder / "out")
        write_files(folder)
        data, model = folder / "plain.csv", folder / "model.qsvm"
        ours = run("train", data, "--model", model)
        print(f"  {ours / timed(pd.read_csv, data)[0]:.1f} times the time of pandas.read_csv alone")
        run("predict", model, data, "-o", folder / "out.csv")
        for other in ("decimal-commas.csv", "libsvm.txt", "arrays.npz", "tenth.xlsx"):
            run("train", folder / other)
