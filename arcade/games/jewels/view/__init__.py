"""Drawing and animating the puzzle. What is still is baked, and a frame draws only what moves."""
