### Pictures and sounds for a program.

button-show-media = Pictures and sounds
