"""Measuring lengths, distances and overlaps."""
