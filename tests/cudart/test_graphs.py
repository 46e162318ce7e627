"""Programs that check graphs for themselves. On cuda they are nvcc's, which tests the tests."""

from support import KIND, ROOT, InFolder, main

CHECK = ["--check"] if KIND == "sim" else []


class Graphs(InFolder):
    def assert_passes(self, name):
        done = self.ambi("run", *CHECK, ROOT / "tests/cudart" / name)
        self.assertEqual(done.stdout + done.stderr, "")

    def test_they_are_captured_from_streams(self):
        self.assert_passes("graphs.cu")

    def test_they_are_built_node_by_node_and_streams_keep_hints(self):
        self.assert_passes("nodes.cu")


if __name__ == "__main__":
    main()
