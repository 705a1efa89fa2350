"""The loop, and the order in which things happen in a frame."""
