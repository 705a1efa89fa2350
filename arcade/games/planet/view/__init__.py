"""Drawing and animating a planet, from its `Portrait` alone. Lengths are in planet radii."""
