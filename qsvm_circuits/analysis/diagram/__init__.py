"""From a circuit to its drawing: levels, then symbols on wires, then text or a picture."""
