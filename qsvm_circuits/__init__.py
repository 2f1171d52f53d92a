"""The quantum least-squares SVM as real Qiskit circuits."""

import lazy_loader

# The names are listed in __init__.pyi and imported on first use, which keeps `qsvm --help` quick.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
