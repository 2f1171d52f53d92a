"""The LS-SVM as mathematics: kernels, the system F and its exact solution. No Qiskit."""
