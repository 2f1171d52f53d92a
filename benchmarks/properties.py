"""Default fits of seeded awkward data, judged on held-out rows against an independent solve."""

from collections import Counter

from tests.awkward_data import verdict

RUNS = [
    ({"solver": "hhl"}, 2000),
    ({"solver": "primal"}, 2000),
    ({"solver": "qsvt"}, 2000),
    ({"solver": "kernel"}, 300),
    ({"solver": "compiled"}, 300),
    ({"solver": "hhl", "loader": "qram"}, 300),
    ({"solver": "hhl", "weighted": True}, 300),
    ({"solver": "primal", "weighted": True}, 300),
]


def main():
    """Print the counts; "helped" are the refusals whose advice leads to a fit within tol."""
    print(f"{'':24} right  refused  helped  wrong  worst error")
    for options, cases in RUNS:
        found = [verdict(seed, **options) for seed in range(cases)]
        counts = Counter(name for name, _, _ in found)
        helped = sum(name == "refused" and error <= 0.01 for name, error, _ in found)
        worst = max(error for name, error, _ in found if name != "refused")
        name = " ".join(key if value is True else value for key, value in options.items())
        print(
            f"{name:24} {counts['right']:5} {counts['refused']:8} {helped:7} {counts['wrong']:6} "
            f"{worst:12.2%}",
            flush=True,
        )
