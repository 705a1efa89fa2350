"""Running unattended: the operator's file, the PIN, attract mode and the operator's page."""

SUBFOLDER = "kiosk"
"""A kiosk keeps its saves in this folder of the data folder."""
