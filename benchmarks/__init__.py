"""Timings and gate counts. Run them with ``python -m benchmarks``."""
