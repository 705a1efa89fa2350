"""Setting up a checkout on a bare machine. It uses the standard library alone."""
