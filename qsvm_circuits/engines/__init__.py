"""What runs circuits: Aer, the subspace engine and devices. They know no solver."""
