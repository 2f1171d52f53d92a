"""Writing files whole, and the container of model files and run records."""
