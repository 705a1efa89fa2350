"""What comes from the sky: finds, the stream of objects, comets and boosters."""
