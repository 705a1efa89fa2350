"""The command line. Heavy imports wait until it has been parsed."""
