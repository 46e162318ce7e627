# Tests across processes.
