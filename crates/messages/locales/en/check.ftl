### Mistakes in names, members and arguments.
