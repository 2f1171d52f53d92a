"""The subspace engine: a table of rules, with one file of them for each family of blocks."""
