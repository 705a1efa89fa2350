"""The rows and values of travel: areas and their twists, perks and the old planets."""
