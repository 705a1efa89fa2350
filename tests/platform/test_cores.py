import os

from arcade.platform import cores


def test_the_rasterisers_threads_share_out_the_cores_and_the_main_thread_keeps_them_all(hardware):
    allowed, threads = os.sched_getaffinity(0), cores.rasteriser_threads()
    assert threads or len(allowed) == 1 or not hardware.gpu.is_software
    pinned = [os.sched_getaffinity(thread) for thread in threads]
    assert all(len(each) == 1 and each <= allowed for each in pinned)
    assert len(set().union(*pinned)) == min(len(threads), len(allowed))
