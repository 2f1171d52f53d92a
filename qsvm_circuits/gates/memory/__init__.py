"""Reading classical words at an address in superposition."""
