"""The line protocol by which scripts and tests play the arcade. `docs/drive.md` describes it."""
