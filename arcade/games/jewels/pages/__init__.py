"""The pages that open over the puzzle: modes, map, calendar, rivals, tables and scoring."""
