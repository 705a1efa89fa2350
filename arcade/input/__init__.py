"""Input in the arcade's own terms: events, bindings, labels and gestures. Nothing here calls SDL."""
