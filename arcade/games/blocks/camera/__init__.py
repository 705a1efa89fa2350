"""Where the eye is: behind the avatar in play, circling the island otherwise, and what is cut away for it."""
