"""The catalog's tables: how each named block is built from a ``CircuitParts``."""
