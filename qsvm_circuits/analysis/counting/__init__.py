"""Counting gates and depth without unrolling, for ``resources`` and ``sizes``."""
