### Help and completion.
