"""What logical gates cost with error correction."""
