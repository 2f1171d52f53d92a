from tests.ibm_stand_in import ibm, offline

__all__ = ["ibm", "offline"]
