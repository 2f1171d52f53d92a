"""What ``exporting`` needs beyond Qiskit's own writers."""
