"""Growing one planet: stages, what is bought, paths and goals."""
