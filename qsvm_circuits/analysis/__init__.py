"""Drawings, plots, resource counts and export."""
