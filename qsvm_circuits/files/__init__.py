"""Users' data tables, model files, and the archive that holds models and run records."""
