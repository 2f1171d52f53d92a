"""The engine that follows a QRAM's gates branch by branch, with or without Pauli noise."""
