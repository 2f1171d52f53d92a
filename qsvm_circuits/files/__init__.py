"""Data files, model files and run records."""
