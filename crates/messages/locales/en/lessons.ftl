### Lessons, hand-ins and marking.
