"""Short mono sounds, one module for each folder. Their levels are set in the catalog."""
