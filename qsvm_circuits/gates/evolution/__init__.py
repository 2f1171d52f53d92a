"""Time evolution under F and its parts."""
