"""Small values and helpers that every layer may use. None of them touches a device or the disk."""
