"""The compositions. Each module's `compose` returns one stereo loop."""
