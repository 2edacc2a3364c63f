"""What the environments do at every step. It is compiled, so it imports no optional package."""
