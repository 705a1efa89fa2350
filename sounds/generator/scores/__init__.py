"""Stereo music loops, one module for each folder."""
