"""The world, the body that walks in it, and what may be broken or placed."""
