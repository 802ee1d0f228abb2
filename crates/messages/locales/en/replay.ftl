### Replay scripts.
