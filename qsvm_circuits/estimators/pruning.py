"""Sparse models: the few training rows whose own LS-SVM is closest to that of all of them."""

import numpy as np
from scipy import linalg

from qsvm_circuits.common.arrays import Array
from qsvm_circuits.problem.accuracy import evenly
from qsvm_circuits.problem.given_kernel import Precomputed
from qsvm_circuits.problem.problem import Problem

CLASSICAL_HELP = "exact solutions for all the rows and for subsets, to choose the rows to keep"
_CANDIDATES, _JUDGED = 1024, 512  # rows
# Each step solves for the rows kept. These bound steps × rows², and so the time.
_ADDING, _EXCHANGING = 2**24, 2**20
_PASSES = 3


def prune(problem: Problem, keep: int) -> Array:
    """Return the positions of the ``keep`` rows to keep, with both classes among them.

    From an evenly spaced start, add the row that brings f closest to the full model's, again and
    again. Then take each row out in turn, and put the best one in its place.
    """
    count = len(problem.labels)
    if count <= keep:
        return np.arange(count)
    # Sorted by label, an evenly spaced sample has each class in its proportion, and both.
    by_label = np.argsort(problem.labels, kind="stable")
    additions = min(keep - 2, _ADDING // keep**2)
    start = evenly(by_label, keep - additions)
    if keep**2 > _ADDING:
        return np.sort(start)
    # A row that outweighs its share overshoots when it is added, so try also starting with those.
    heavy = np.flatnonzero(problem.weights > problem.weights.sum() / keep)[:additions]
    starts = [start, np.union1d(start, heavy)] if len(heavy) else [start]
    candidates = np.union1d(starts[-1], evenly(by_label, _CANDIDATES + keep))
    search = _Search(problem, candidates)
    found = (search.grown(np.searchsorted(candidates, each).tolist(), keep) for each in starts)
    return np.sort(candidates[min(found)[1]])


class _Search:
    """The kernel among the candidate rows, and the full model's f on some of them."""

    def __init__(self, problem: Problem, candidates: Array) -> None:
        rows = problem.rows[candidates]
        given = isinstance(problem.kernel, Precomputed)
        self.gram = rows[:, candidates] if given else problem.kernel.gram(rows, rows)
        self.problem, self.candidates, self.labels = problem, candidates, problem.labels[candidates]
        self.judged = evenly(np.arange(len(candidates)), _JUDGED)
        self.wanted, self.judged_gram = problem.decision(rows[self.judged]), self.gram[self.judged]

    def grown(self, kept: list[int], keep: int) -> tuple[float, list[int]]:
        """Return how far from the full model's f the search ends, and the rows that it keeps."""
        miss = np.inf
        for _ in range(keep - len(kept) + min(_PASSES * keep, _EXCHANGING // keep**2)):
            kept = kept[1:] if len(kept) == keep else kept
            miss, best = self.best_addition(kept)
            kept.append(best)
        return miss, kept

    def best_addition(self, kept: list[int]) -> tuple[float, int]:
        """Return the least distance to the full model's f after one more row, and that row.

        Adding row j changes f by r(x, xⱼ) (yⱼ − f(xⱼ)) / (r(xⱼ, xⱼ) + 1/C), where r is the Schur
        complement of the kept rows' F in the kernel.
        """
        problem, gram, labels, judged = self.problem, self.gram, self.labels, self.judged
        first, weights = (problem.row_offset, 0), problem.weights[self.candidates]
        across = np.pad(gram[:, kept], ((0, 0), first), constant_values=1)
        down = np.pad(gram[kept], (first, (0, 0)), constant_values=1)
        factors = linalg.lu_factor(problem.matrix(gram[np.ix_(kept, kept)], self.candidates[kept]))
        f = across @ linalg.lu_solve(factors, np.pad(labels[kept], first))
        solved = linalg.lu_solve(factors, down)
        own = np.diag(gram) - np.vecdot(across, solved.T) + 1 / (problem.C * weights)
        changes = across[judged] @ solved
        changes -= self.judged_gram  # in place, since new arrays of this size take most of the time
        with np.errstate(all="ignore"):  # a row that would make F singular loses
            changes *= (f - labels) / own
            changes += (f[judged] - self.wanted)[:, None]
            misses = np.sqrt(np.einsum("ij,ij->j", changes, changes))
        allowed = np.ones(len(labels), bool)
        allowed[kept] = False
        if len(set(labels[kept])) == 1:
            allowed &= labels != labels[kept[0]]
        misses = np.nan_to_num(misses[allowed], nan=np.inf)
        return float(misses.min()), int(np.flatnonzero(allowed)[misses.argmin()])
