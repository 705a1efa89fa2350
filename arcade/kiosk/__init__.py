"""Running unattended: the operator's file, the PIN, attract mode and the operator's page."""
