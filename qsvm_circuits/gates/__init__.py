"""The building blocks, one a file."""
