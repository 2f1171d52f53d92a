"""Multiplexers, amplitudes and tests for zero, of which the other blocks are made."""
