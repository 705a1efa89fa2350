"""Blok Dünyası: a small third-person voxel sandbox."""
