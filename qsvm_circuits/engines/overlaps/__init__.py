"""Running the norm and distance circuits of many rows."""
