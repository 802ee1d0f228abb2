### What a running program and the library say.

## Advice for a call with the wrong number of values

advice-empty-line = For an empty line, put "" in the brackets.
advice-join-values = To show several things together, join them with +
advice-ask-first = Ask your question first, with TextWindow.Write.
advice-choose-angle = To choose the angle, use Turtle.Turn(angle).
