### Hints and failures of a running program.
