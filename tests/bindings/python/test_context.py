"""Contexts, errors, streams, recordings, raw memory and threads."""

import gc
import pickle
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor

import ambi
import numpy as np
import pytest


def test_a_context_is_on_one_of_the_devices(context):
    assert (context.device.kind, context.device.name) in [(d.kind, d.name) for d in ambi.devices()]
    assert ambi.Context("cpu", threads=3).device.multiprocessors == 3
    assert ambi.Context("auto", pool_mb=1).device.kind == context.device.kind
    assert (context.rank, context.processes, ambi.get_device("sim")) == (0, 1, 0)
    assert ambi.options()["max_iter"].default == "10000"


def test_failures_are_exceptions_of_both_ambi_and_python(tmp_path):
    with pytest.raises(ValueError, match="threads") as caught:
        ambi.Context("cpu", thread=2)
    assert isinstance(caught.value, ambi.Error)
    assert str(pickle.loads(pickle.dumps(caught.value))) == str(caught.value)
    with pytest.raises(OSError, match=r"absent\.mtx"):
        ambi.Matrix.read(tmp_path / "absent.mtx")
    with pytest.raises(ambi.DeviceError):
        ambi.Context("cuda:99")
    with pytest.raises(MemoryError):
        ambi.Memory(2**60)


@pytest.mark.parametrize("value", ["csr type=f32", '"', "", "csr\0", ["csr", "ell"]])
def test_an_option_cannot_smuggle_in_another(value):
    with pytest.raises(ambi.ArgumentError):
        ambi.Matrix(np.eye(2), format=value)


def test_nothing_is_truncated_on_its_way_to_c():
    with pytest.raises(OverflowError):
        ambi.zeros(2**64 + 3)
    with pytest.raises(ambi.ArgumentError, match="null"):
        ambi.Matrix.generate("poisson3d:2\0" + "0")
    with pytest.raises(TypeError, match="Context"):
        ambi.zeros(3, context="cpu")


def test_objects_of_two_contexts_do_not_mix(module):
    other = ambi.zeros(4, context=ambi.Context("sim"))
    with pytest.raises(ambi.ArgumentError, match="another context"):
        ambi.axpby(1, ambi.zeros(4), 1, other)
    with pytest.raises(ambi.ArgumentError, match="another context"):
        module["ramp"][1, 4](4, 1, other)
    assert list(ambi.array(other, context=module.context)) == [0] * 4


def test_objects_keep_their_context_and_then_let_it_go():
    context = ambi.Context("sim")
    watch, x = weakref.ref(context), ambi.array([1.0, 2.0], context=context)
    del context
    assert ambi.norm(x, 1) == 3
    del x
    assert watch() is None


def test_events_order_raw_memory_across_streams(module):
    first, second = ambi.Stream(), ambi.Stream()
    memory, pinned = ambi.Memory(32), ambi.Memory(32, "pinned")
    began = ambi.Event().record(first)
    module["ramp"][1, 4, 0, first](4, 2, memory)
    done = ambi.Event().record(first)
    second.wait(done)
    pinned.copy_from(memory, stream=second)
    second.synchronize()
    assert done.happened and done.seconds_since(began) >= 0
    module.context.wait(done)
    with pytest.raises(TypeError):
        module.context.wait("soon")
    assert list(pinned.read(np.float64)) == [2, 4, 6, 8]


def test_raw_memory_is_copied_within_its_bounds():
    memory = ambi.Memory(8)
    memory.fill(7)
    memory.write(np.array([1, 9, 2], ">u2")[::2], offset=2)
    assert list(memory.read(np.uint16)) == [0x707, 1, 2, 0x707]
    for bad in (lambda: memory.write(b"abc", 6), lambda: memory.read(offset=-1)):
        with pytest.raises(ambi.ArgumentError, match="do not lie"):
            bad()


def test_a_stream_is_current_until_the_block_ends(context, separate):
    stream, before = ambi.Stream(), context.stream
    with context.use_stream(stream):
        assert context.stream == stream.address != before
    assert context.stream == before
    with pytest.raises(TypeError, match="not a stream"):
        context.set_stream("fast")


def test_a_recording_replays_and_keeps_shared_memory_alive(module):
    host = np.ones(4)
    watch, x, y = weakref.ref(host), ambi.share(host), ambi.zeros(4)
    with ambi.record() as step:
        module["increment"][1, 4](y, y)
        ambi.axpby(2, x, 1, y)
    del host, x
    assert list(y) == [0] * 4
    step.replay()
    step.replay(ambi.Stream())
    assert list(y) == [6] * 4 and watch() is not None
    del step
    assert watch() is None


def test_a_failed_recording_leaves_the_context_usable():
    x = ambi.array([3.0, 4.0])
    with pytest.raises(ambi.ArgumentError, match="record"), ambi.record() as step:
        ambi.norm(x)
    with pytest.raises(ambi.ArgumentError, match="ended well"):
        step.replay()
    assert ambi.norm(x) == 5


def test_threads_share_a_context_and_drop_each_others_objects(module, poisson):
    increment, total, mailbox = module["increment"], ambi.zeros(4), []
    a = ambi.Matrix(poisson)

    def work(seed):
        for turn in range(100):
            increment[1, 4](total, total)
            mailbox.append(ambi.array([seed, turn]))
            mailbox.pop(0)
        b = np.random.default_rng(seed).random(a.shape[0])
        return np.linalg.norm(poisson @ ambi.solve(a, b).read() - b)

    with ThreadPoolExecutor(4) as pool:
        assert max(pool.map(work, range(4))) < 1e-6
    assert list(total) == [400] * 4


def test_a_finalizer_does_not_wait_for_a_busy_context():
    host = np.ones(4)
    watch, held = weakref.ref(host), [ambi.share(host)]
    del host
    with ambi.record():
        dropper = threading.Thread(target=held.clear)
        dropper.start()
        dropper.join(60)
        assert not dropper.is_alive() and watch() is not None
    assert watch() is None


def test_a_cycle_through_a_function_is_collected():
    class Model:
        def __init__(self):
            self.a = ambi.Matrix.from_function(self.product, (2, 2))

        def product(self, x, y):
            return x

    watch = weakref.ref(Model())
    gc.collect()
    assert watch() is None


def test_other_threads_run_during_a_long_call(module, context):
    x, spin, ticks = ambi.zeros(1), module["spin"], []
    finished = threading.Event()

    def tick():
        while not finished.wait(0.002):
            ticks.append(time.monotonic())

    ticker = threading.Thread(target=tick)
    ticker.start()
    began = time.monotonic()
    spin[1, 1](100_000_000, x)
    context.synchronize()
    ended = time.monotonic()
    finished.set()
    ticker.join()
    quarter = (ended - began) / 4
    assert x[0] == 2 and any(began + quarter < each < ended - quarter for each in ticks)
