import resource
import signal

import pytest

from arcade.storage.atomic import write_or_remove
from arcade.storage.screenshots import save_screenshot


@pytest.mark.parametrize("write", [save_screenshot, lambda folder, content: write_or_remove(folder / "a.png", content)])
def test_a_write_that_fails_leaves_no_file(tmp_path, write):
    limits, handler = resource.getrlimit(resource.RLIMIT_FSIZE), signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10, limits[1]))
    try:
        with pytest.raises(OSError, match="too large"):
            write(tmp_path, bytes(100))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]
