"""Drawing and animating the island."""
