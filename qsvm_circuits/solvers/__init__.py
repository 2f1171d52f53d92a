"""One solver a file: each chooses its precision and assembles circuits from blocks."""
