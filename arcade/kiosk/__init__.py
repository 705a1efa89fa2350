"""Running unattended: the operator's file, the PIN, attract mode and the operator's page."""

SUBFOLDER = "kiosk"
"""A kiosk saves here, inside the data folder, so that it never touches the owner's saves."""
