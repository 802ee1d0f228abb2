### The studio.
