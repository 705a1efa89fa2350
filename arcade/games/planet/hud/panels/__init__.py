"""The panels, one for each system."""
