"""The rows of a growing planet: stages, wares, paths and the deeds that goals count."""
