"""Running circuits on IBM Quantum, on a noise model of a device, or on any ``BackendV2``."""
