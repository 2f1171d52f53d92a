"""What mitigation leaves of each solver's gate errors, also where the calibration is stale."""

import numpy as np

from benchmarks._noisy_runs import draw, drifted, error, noisy_run
from qsvm_circuits import LimitError, QSVMClassifier

CASES = [("walk", 7, 4, None), ("kernel", 4, 2, 8192)]
CASES += [("compiled", rows, 4, None) for rows in (3, 7)]
NEW_ROWS = 8
COLUMNS = "draws", "unmitigated", "mitigated", "size of ±", "covered", "signs"


def main(cases=CASES, seeds=range(10)):
    print("Median errors against the noiseless f, on fake_kingston and random Iris rows.")
    print(f"{'':<32}" + "".join(f"{name:>12}" for name in COLUMNS))
    for solver, rows, features, shots in cases:
        for factor in (1, 1.5):
            found = []
            for seed in seeds:
                X, y, new = draw("iris", rows, features, seed)
                backend = drifted("fake_kingston", factor)
                model = QSVMClassifier(solver, backend=backend, shots=shots, random_state=seed)
                try:
                    run = noisy_run(model, X, y, new[:NEW_ROWS])
                except LimitError:  # the guard refused this draw
                    continue
                shown = run.unmitigated, run.values, run.noiseless + run.errors
                covered = np.mean(abs(run.values - run.noiseless) <= run.errors)
                signs = np.mean(run.values * run.exact > 0)
                found.append([*(error(values, run.noiseless) for values in shown), covered, signs])
            shares = *np.median(found, axis=0)[:3], *np.mean(found, axis=0)[3:]
            title = f"{solver} {rows} × {features}, errors × {factor}"
            print(f"{title:<32}{len(found):12}" + "".join(f"{s:12.1%}" for s in shares), flush=True)
