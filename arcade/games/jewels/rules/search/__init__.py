"""Searches for moves. They count steps and never time, and the long ones pause between small slices of work."""
