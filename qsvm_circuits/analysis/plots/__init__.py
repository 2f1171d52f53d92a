"""Plots. Each returns a figure and sends nothing to a device.

Each takes ``ax``: axes for each of its panels, or one whose place the panels share.
"""
