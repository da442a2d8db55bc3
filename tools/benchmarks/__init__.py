"""The sections of the benchmark. Each module here with a `run()` is one."""
