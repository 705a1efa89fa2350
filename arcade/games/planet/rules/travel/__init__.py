"""Travelling on: areas and their twists, prestige, perks and the old planets."""
