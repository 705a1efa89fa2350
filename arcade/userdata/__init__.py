"""The one owner of what is saved: which files there are, their latest contents, and when they are written."""
