"""Loading the training rows as quantum states."""
