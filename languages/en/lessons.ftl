### Lessons.

## Reading lessons

lesson-not-found = There is no lesson in { $folder }. A lesson is a folder with { $explanation } in it.
lesson-unreadable = I can't read { $path }.
lesson-left-out = I left out one lesson. { $problem }
lesson-picture-missing = I can't show { $name }. A lesson's pictures must be in its own folder.

## A lesson that has no check

lesson-mark-done = I have done it
lesson-marked-done = You have marked this lesson as done.

## Why a pupil has not passed yet. $problem is a whole sentence.

grade-not-run = I couldn't run the check: { $cause }.
grade-mistake = There is a mistake on line { $line }. { $problem }
grade-failure = Your program stopped on line { $line }. { $problem }
grade-endless = Your program went on and on, so I stopped it. Is there a loop that never ends?

