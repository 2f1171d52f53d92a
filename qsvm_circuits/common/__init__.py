"""What every part uses: array types, limits, checks of options, progress bars and tables."""
