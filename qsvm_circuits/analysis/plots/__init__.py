"""Plots. Each returns a figure and sends nothing to a device."""
