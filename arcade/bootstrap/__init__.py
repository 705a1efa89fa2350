"""Sets up a checkout on a bare machine, with the standard library alone."""
