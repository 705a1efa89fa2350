"""Input in the arcade's own terms: events, bindings and gestures. No SDL here."""
