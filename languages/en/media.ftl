### Pictures and sounds for a program.

button-show-media = Pictures and sounds

## The shelf

media-pictures = Pictures
media-sounds = Sounds
media-search = Search
media-invitation = Click one to put it in your program. You can drop or paste your own, too.
media-none-found = I have nothing of that name. Try another word, or add a file of your own.
media-own = Beside your program
media-own-none = What you add will be here.
media-add = Add { $name }
media-listen = Listen to { $name }
media-no-speaker = I can't find a speaker to play it on.
media-group-animals = Animals
media-group-people = People and creatures
media-group-backgrounds = Backgrounds
media-group-game = For games
media-group-vehicles = Vehicles
media-group-space = Space
media-group-food = Food
media-group-things = Things

## Adding. $problem is one of the sentences below it.

media-made-smaller = { $name } is too big to move about in the window, so I made { $copy }. To have it as a background, click the big one in Pictures and sounds.
media-not-added = I couldn't add { $name }. { $problem }
media-too-large = It is larger than the limit of { $megabytes } MB.
media-too-many-pixels = It is { $width } by { $height } pixels, which is too many. Make it smaller first.
media-not-a-picture = It is damaged, or not a kind of picture that I know. PNG, JPEG, WebP, GIF and BMP files work.
media-not-a-sound = It is damaged, or not a kind of sound that I know. WAV, MP3 and M4A files work.
media-sound-format = It is in the { $format } format. Save it as WAV, MP3 or M4A.

## A file that is missing

media-fix-rename = Change it to { $name }
media-fix-built-in = Add the built-in { $built_in } as { $name }
media-fix-pick-picture = Pick a built-in picture
media-fix-pick-sound = Pick a built-in sound
media-fix-choose = Choose a file
media-standing-in = Click the one that should be { $name }.

## Beside a file's name in the list of suggestions

suggestion-built-in-file = built in
suggestion-own-file = your file
