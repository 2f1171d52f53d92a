from tests.ibm_double import ibm, offline

__all__ = ["ibm", "offline"]
