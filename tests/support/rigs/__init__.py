"""Builds and runs the devices' own software, for `tests/run.py --devices`."""
