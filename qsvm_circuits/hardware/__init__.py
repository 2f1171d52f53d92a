"""Devices: transpiling for them, guards, run records, submitting and collecting."""
