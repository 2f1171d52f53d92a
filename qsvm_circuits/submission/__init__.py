"""Submitting a whole task to a device at once, and collecting it later from any process."""
