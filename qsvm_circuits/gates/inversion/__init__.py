"""Applying 1/F: by phase estimation, or by a polynomial of a block encoding."""
