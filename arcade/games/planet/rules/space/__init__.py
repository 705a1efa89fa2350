"""What comes from the sky: objects, finds, comets and boosters."""
