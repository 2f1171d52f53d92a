"""Data for the command line: bundled sets, users' files, and their split."""
