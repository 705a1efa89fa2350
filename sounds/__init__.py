"""The arcade's OGG files, and the generator that makes them."""
