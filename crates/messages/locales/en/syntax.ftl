### Mistakes within a line, and in blocks.
