"""The screens that all games share: the launcher, pause, settings, controls and leaderboards."""
