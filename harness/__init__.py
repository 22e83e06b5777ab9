"""Real processes, PTYs and servers, for the tests and the benchmarks. Each wait has a deadline."""
