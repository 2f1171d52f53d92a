"""The engine that runs any narrow circuit exactly under a noise model."""
