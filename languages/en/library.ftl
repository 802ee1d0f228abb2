### The help of Small Basic's objects and members, in Markdown.
### Made from their doc comments by: UPDATE_EXPECT=1 scripts/test translators

## Array

help-Array = Asks questions about arrays: variables that hold many values, each under an index, like `score[1]` or `age["Sam"]`.
help-Array-ContainsIndex = Tells whether the array has something under this index.
help-Array-ContainsIndex-array = The array to look at.
help-Array-ContainsIndex-index = The name or number of an item.
help-Array-ContainsValue = Tells whether this value is stored anywhere in the array.
help-Array-ContainsValue-array = The array to look at.
help-Array-ContainsValue-value = The value to look for.
help-Array-GetAllIndices = Makes a new array that lists the indices of this one, under 1, 2, 3 and so on. Use it to visit every item.
help-Array-GetAllIndices-array = The array to look at.
help-Array-GetItemCount = Counts the items in the array.
help-Array-GetItemCount-array = The array to look at.
help-Array-GetValue = Gives back a value that `Array.SetValue` stored.
help-Array-GetValue-arrayName = A text that names the array.
help-Array-GetValue-index = The name or number of an item.
help-Array-IsArray = Tells whether a value is an array with at least one item.
help-Array-IsArray-array = The value to look at.
help-Array-RemoveValue = Forgets a value that `Array.SetValue` stored.
help-Array-RemoveValue-arrayName = A text that names the array.
help-Array-RemoveValue-index = The name or number of an item.
help-Array-SetValue = Stores a value the way the very first Small Basic did, apart from your variables. In new programs, write `pets["cat"] = "Tom"`.
help-Array-SetValue-arrayName = A text that names the array.
help-Array-SetValue-index = The name or number of an item.
help-Array-SetValue-value = The value to store.

## Clock

help-Clock = Tells the time and the date.
help-Clock-Date = Today's date with the month first, like 1/9/2020.
help-Clock-Day = The day of the month, from 1 to 31.
help-Clock-ElapsedMilliseconds = A stopwatch that has been running since the year 1900, in thousandths of a second. Read it twice and subtract to time something.
help-Clock-Hour = The hour of the day, from 0 to 23.
help-Clock-Millisecond = How many thousandths of this second have gone by, from 0 to 999.
help-Clock-Minute = The minute of this hour, from 0 to 59.
help-Clock-Month = The number of this month, from 1 to 12.
help-Clock-Second = The second of this minute, from 0 to 59.
help-Clock-Time = The time of day, like 5:04:03 PM.
help-Clock-WeekDay = The name of today, like Friday.
help-Clock-Year = This year, like 2020.

## Controls

help-Controls = Buttons to click and boxes to type in, inside the graphics window. Their text has the font and brush color that were set when they were made.
help-Controls-AddButton = Makes a button with these words on it, and gives back its name.
help-Controls-AddButton-caption = The words to show on the button.
help-Controls-AddButton-left = How far from the left edge of the window, in pixels.
help-Controls-AddButton-top = How far down from the top of the window, in pixels.
help-Controls-AddMultiLineTextBox = Makes a box for typing many lines of text, and gives back its name.
help-Controls-AddMultiLineTextBox-left = How far from the left edge of the window, in pixels.
help-Controls-AddMultiLineTextBox-top = How far down from the top of the window, in pixels.
help-Controls-AddTextBox = Makes a box for typing one line of text, and gives back its name.
help-Controls-AddTextBox-left = How far from the left edge of the window, in pixels.
help-Controls-AddTextBox-top = How far down from the top of the window, in pixels.
help-Controls-ButtonClicked = Happens when any button is clicked. Give it the name of a sub. `Controls.LastClickedButton` says which button.
help-Controls-GetButtonCaption = Gives the words on a button.
help-Controls-GetButtonCaption-buttonName = The name that `Controls.AddButton` gave you.
help-Controls-GetTextBoxText = Gives the text that is in a text box.
help-Controls-GetTextBoxText-textBoxName = The name that you were given when you added the text box.
help-Controls-HideControl = Hides a button or text box until you use `Controls.ShowControl`.
help-Controls-HideControl-controlName = The name that you were given when you added it.
help-Controls-LastClickedButton = The name of the button that was clicked last.
help-Controls-LastTypedTextBox = The name of the text box whose text changed last.
help-Controls-Move = Puts the top left corner of a button or text box at x, y.
help-Controls-Move-control = The name that you were given when you added it.
help-Controls-Move-x = How far from the left edge of the window, in pixels.
help-Controls-Move-y = How far down from the top of the window, in pixels.
help-Controls-Remove = Takes a button or text box out of the window for good.
help-Controls-Remove-controlName = The name that you were given when you added it.
help-Controls-SetButtonCaption = Changes the words on a button.
help-Controls-SetButtonCaption-buttonName = The name that `Controls.AddButton` gave you.
help-Controls-SetButtonCaption-caption = The words to show on the button.
help-Controls-SetSize = Changes the width and height of a button or text box. It works on rectangles and ellipses from `Shapes` too.
help-Controls-SetSize-control = The name that you were given when you added it.
help-Controls-SetSize-width = How wide, in pixels.
help-Controls-SetSize-height = How tall, in pixels.
help-Controls-SetTextBoxText = Puts text in a text box, in place of what was there.
help-Controls-SetTextBoxText-textBoxName = The name that you were given when you added the text box.
help-Controls-SetTextBoxText-text = The text for the box.
help-Controls-ShowControl = Brings back a button or text box that was hidden.
help-Controls-ShowControl-controlName = The name that you were given when you added it.
help-Controls-TextTyped = Happens when the text in any text box changes. Give it the name of a sub.

## Desktop

help-Desktop = The computer's screen.
help-Desktop-Height = How many pixels tall the screen is.
help-Desktop-SetWallPaper = Shows a picture in a window of its own, so that you can see how it would look as wallpaper. Your real wallpaper stays as it is.
help-Desktop-SetWallPaper-fileOrUrl = A picture file, or its web address.
help-Desktop-Width = How many pixels wide the screen is.

## Dictionary

help-Dictionary = Looks up words in word lists that your teacher can give you. A word that is not in the list gives an empty text.
help-Dictionary-GetDefinition = Tells what an English word means.
help-Dictionary-GetDefinition-word = The word to look up.
help-Dictionary-GetDefinitionEnglishToEnglish = The same as `Dictionary.GetDefinition`.
help-Dictionary-GetDefinitionEnglishToEnglish-word = The word to look up.
help-Dictionary-GetDefinitionEnglishToFrench = Explains an English word in French.
help-Dictionary-GetDefinitionEnglishToFrench-word = The word to look up.
help-Dictionary-GetDefinitionEnglishToGerman = Explains an English word in German.
help-Dictionary-GetDefinitionEnglishToGerman-word = The word to look up.
help-Dictionary-GetDefinitionEnglishToItalian = Explains an English word in Italian.
help-Dictionary-GetDefinitionEnglishToItalian-word = The word to look up.
help-Dictionary-GetDefinitionEnglishToJapanese = Explains an English word in Japanese.
help-Dictionary-GetDefinitionEnglishToJapanese-word = The word to look up.
help-Dictionary-GetDefinitionEnglishToKorean = Explains an English word in Korean.
help-Dictionary-GetDefinitionEnglishToKorean-word = The word to look up.
help-Dictionary-GetDefinitionEnglishToSimplifiedChinese = Explains an English word in Simplified Chinese.
help-Dictionary-GetDefinitionEnglishToSimplifiedChinese-word = The word to look up.
help-Dictionary-GetDefinitionEnglishToSpanish = Explains an English word in Spanish.
help-Dictionary-GetDefinitionEnglishToSpanish-word = The word to look up.
help-Dictionary-GetDefinitionEnglishToTraditionalChinese = Explains an English word in Traditional Chinese.
help-Dictionary-GetDefinitionEnglishToTraditionalChinese-word = The word to look up.
help-Dictionary-GetDefinitionFrenchToEnglish = Explains a French word in English.
help-Dictionary-GetDefinitionFrenchToEnglish-word = The word to look up.
help-Dictionary-GetDefinitionGermanToEnglish = Explains a German word in English.
help-Dictionary-GetDefinitionGermanToEnglish-word = The word to look up.
help-Dictionary-GetDefinitionItalianToEnglish = Explains an Italian word in English.
help-Dictionary-GetDefinitionItalianToEnglish-word = The word to look up.
help-Dictionary-GetDefinitionJapaneseToEnglish = Explains a Japanese word in English.
help-Dictionary-GetDefinitionJapaneseToEnglish-word = The word to look up.
help-Dictionary-GetDefinitionKoreanToEnglish = Explains a Korean word in English.
help-Dictionary-GetDefinitionKoreanToEnglish-word = The word to look up.
help-Dictionary-GetDefinitionSimplifiedChineseToEnglish = Explains a Simplified Chinese word in English.
help-Dictionary-GetDefinitionSimplifiedChineseToEnglish-word = The word to look up.
help-Dictionary-GetDefinitionSpanishToEnglish = Explains a Spanish word in English.
help-Dictionary-GetDefinitionSpanishToEnglish-word = The word to look up.
help-Dictionary-GetDefinitionTraditionalChineseToEnglish = Explains a Traditional Chinese word in English.
help-Dictionary-GetDefinitionTraditionalChineseToEnglish-word = The word to look up.

## File

help-File = Saves text in files and reads it back. A program may use the files in its own folder. Methods that change something give SUCCESS or FAILED.
help-File-AppendContents = Adds a line to the end of a file.
help-File-AppendContents-filePath = The name of the file, with its folder if it is in another one.
help-File-AppendContents-contents = The text of the line.
help-File-CopyFile = Copies a file to a new name, or into a folder. A file that already has that name is replaced.
help-File-CopyFile-sourceFilePath = The file to copy.
help-File-CopyFile-destinationFilePath = The name for the copy, or the folder to put it in.
help-File-CreateDirectory = Makes a new folder.
help-File-CreateDirectory-directoryPath = The name of the folder.
help-File-DeleteDirectory = Deletes a folder and everything in it, for good.
help-File-DeleteDirectory-directoryPath = The name of the folder.
help-File-DeleteFile = Deletes a file for good.
help-File-DeleteFile-filePath = The name of the file, with its folder if it is in another one.
help-File-GetDirectories = Gives an array with the path of each folder inside a folder.
help-File-GetDirectories-directoryPath = The name of the folder.
help-File-GetFiles = Gives an array with the path of each file in a folder.
help-File-GetFiles-directoryPath = The name of the folder.
help-File-GetSettingsFilePath = Gives a good path for saving things like a best score: beside your program, with the same name.
help-File-GetTemporaryFilePath = Makes an empty file for rough work, and gives you its path. It is thrown away when the program ends.
help-File-InsertLine = Squeezes a new line into a file. The lines from there on move down.
help-File-InsertLine-filePath = The name of the file, with its folder if it is in another one.
help-File-InsertLine-lineNumber = Which line. The first is 1.
help-File-InsertLine-contents = The text of the line.
help-File-LastError = Says why the last File method failed. It is empty if that method worked.
help-File-ReadContents = Gives you all the text in a file. A file that is not there gives an empty text.
help-File-ReadContents-filePath = The name of the file, with its folder if it is in another one.
help-File-ReadLine = Gives you one line of a file. The first is line 1.
help-File-ReadLine-filePath = The name of the file, with its folder if it is in another one.
help-File-ReadLine-lineNumber = Which line. The first is 1.
help-File-WriteContents = Saves a text in a file. Whatever the file held before is gone.
help-File-WriteContents-filePath = The name of the file, with its folder if it is in another one.
help-File-WriteContents-contents = The text to save.
help-File-WriteLine = Replaces one line of a file. If the file is not that long, the line is added at the end.
help-File-WriteLine-filePath = The name of the file, with its folder if it is in another one.
help-File-WriteLine-lineNumber = Which line. The first is 1.
help-File-WriteLine-contents = The text of the line.

## Flickr

help-Flickr = Finds pictures. They come from a folder that your teacher chooses, or else they are painted for you.
help-Flickr-GetPictureOfMoment = Gives the address of a surprise picture.
help-Flickr-GetRandomPicture = Gives the address of a surprise picture that goes with a word.
help-Flickr-GetRandomPicture-tag = What the picture should be about.

## GraphicsWindow

help-GraphicsWindow = The window that you draw in. A place in it is two numbers: x counts pixels from the left edge, and y counts pixels down from the top.
help-GraphicsWindow-BackgroundColor = The color behind everything. Use a name like "SkyBlue" or a code like "#87CEEB". Changing it does not rub anything out.
help-GraphicsWindow-BrushColor = The color for filling things in and for writing text, from now on.
help-GraphicsWindow-CanResize = Whether the window can be made bigger or smaller by dragging its edge: "True" or "False".
help-GraphicsWindow-Clear = Rubs out everything in the window: drawings, shapes, buttons and the turtle.
help-GraphicsWindow-DrawBoundText = Writes text like `GraphicsWindow.DrawText`, but starts a new line whenever the next word would make it wider than the width.
help-GraphicsWindow-DrawBoundText-x = How far from the left edge of the window, in pixels.
help-GraphicsWindow-DrawBoundText-y = How far down from the top of the window, in pixels.
help-GraphicsWindow-DrawBoundText-width = The widest that a line may be, in pixels.
help-GraphicsWindow-DrawBoundText-text = The words to show.
help-GraphicsWindow-DrawEllipse = Draws the outline of an oval with the pen. It just fits in a box whose top left corner is at x, y. Make the width and height the same to get a circle.
help-GraphicsWindow-DrawEllipse-x = How far from the left edge of the window, in pixels.
help-GraphicsWindow-DrawEllipse-y = How far down from the top of the window, in pixels.
help-GraphicsWindow-DrawEllipse-width = How wide, in pixels.
help-GraphicsWindow-DrawEllipse-height = How tall, in pixels.
help-GraphicsWindow-DrawImage = Draws a picture with its top left corner at x, y. Give the name of a picture file, or a name from `ImageList.LoadImage`.
help-GraphicsWindow-DrawImage-imageName = The name of a picture file, or a name from `ImageList.LoadImage`.
help-GraphicsWindow-DrawImage-x = How far from the left edge of the window, in pixels.
help-GraphicsWindow-DrawImage-y = How far down from the top of the window, in pixels.
help-GraphicsWindow-DrawLine = Draws a straight line with the pen, from x1, y1 to x2, y2.
help-GraphicsWindow-DrawLine-x1 = How far across the start is.
help-GraphicsWindow-DrawLine-y1 = How far down the start is.
help-GraphicsWindow-DrawLine-x2 = How far across the end is.
help-GraphicsWindow-DrawLine-y2 = How far down the end is.
help-GraphicsWindow-DrawRectangle = Draws the outline of a rectangle with the pen. Its top left corner is at x, y.
help-GraphicsWindow-DrawRectangle-x = How far from the left edge of the window, in pixels.
help-GraphicsWindow-DrawRectangle-y = How far down from the top of the window, in pixels.
help-GraphicsWindow-DrawRectangle-width = How wide, in pixels.
help-GraphicsWindow-DrawRectangle-height = How tall, in pixels.
help-GraphicsWindow-DrawResizedImage = Draws a picture, stretched or squeezed to this width and height.
help-GraphicsWindow-DrawResizedImage-imageName = The name of a picture file, or a name from `ImageList.LoadImage`.
help-GraphicsWindow-DrawResizedImage-x = How far from the left edge of the window, in pixels.
help-GraphicsWindow-DrawResizedImage-y = How far down from the top of the window, in pixels.
help-GraphicsWindow-DrawResizedImage-width = How wide, in pixels.
help-GraphicsWindow-DrawResizedImage-height = How tall, in pixels.
help-GraphicsWindow-DrawText = Writes text in the brush's color, with its top left corner at x, y. For text that will change, use `Shapes.AddText`.
help-GraphicsWindow-DrawText-x = How far from the left edge of the window, in pixels.
help-GraphicsWindow-DrawText-y = How far down from the top of the window, in pixels.
help-GraphicsWindow-DrawText-text = The words to show.
help-GraphicsWindow-DrawTriangle = Draws the outline of a triangle with the pen. Give the x and y of each of its three corners.
help-GraphicsWindow-DrawTriangle-x1 = How far across the first corner is.
help-GraphicsWindow-DrawTriangle-y1 = How far down the first corner is.
help-GraphicsWindow-DrawTriangle-x2 = How far across the second corner is.
help-GraphicsWindow-DrawTriangle-y2 = How far down the second corner is.
help-GraphicsWindow-DrawTriangle-x3 = How far across the third corner is.
help-GraphicsWindow-DrawTriangle-y3 = How far down the third corner is.
help-GraphicsWindow-FillEllipse = Paints a solid oval or circle with the brush. It just fits in a box whose top left corner is at x, y.
help-GraphicsWindow-FillEllipse-x = How far from the left edge of the window, in pixels.
help-GraphicsWindow-FillEllipse-y = How far down from the top of the window, in pixels.
help-GraphicsWindow-FillEllipse-width = How wide, in pixels.
help-GraphicsWindow-FillEllipse-height = How tall, in pixels.
help-GraphicsWindow-FillRectangle = Paints a solid rectangle with the brush. Its top left corner is at x, y.
help-GraphicsWindow-FillRectangle-x = How far from the left edge of the window, in pixels.
help-GraphicsWindow-FillRectangle-y = How far down from the top of the window, in pixels.
help-GraphicsWindow-FillRectangle-width = How wide, in pixels.
help-GraphicsWindow-FillRectangle-height = How tall, in pixels.
help-GraphicsWindow-FillTriangle = Paints a solid triangle with the brush. Give the x and y of each of its three corners.
help-GraphicsWindow-FillTriangle-x1 = How far across the first corner is.
help-GraphicsWindow-FillTriangle-y1 = How far down the first corner is.
help-GraphicsWindow-FillTriangle-x2 = How far across the second corner is.
help-GraphicsWindow-FillTriangle-y2 = How far down the second corner is.
help-GraphicsWindow-FillTriangle-x3 = How far across the third corner is.
help-GraphicsWindow-FillTriangle-y3 = How far down the third corner is.
help-GraphicsWindow-FontBold = Whether new text has thick letters: "True" or "False". It starts as "True".
help-GraphicsWindow-FontItalic = Whether new text leans to the right: "True" or "False".
help-GraphicsWindow-FontName = The style of letters for new text, such as "Tahoma", "Times New Roman" or "Courier New".
help-GraphicsWindow-FontSize = How big new text is, in pixels. It starts at 12.
help-GraphicsWindow-GetColorFromRGB = Mixes a color from red, green and blue light. Each amount goes from 0 to 255.
help-GraphicsWindow-GetColorFromRGB-red = How much red, from 0 to 255.
help-GraphicsWindow-GetColorFromRGB-green = How much green, from 0 to 255.
help-GraphicsWindow-GetColorFromRGB-blue = How much blue, from 0 to 255.
help-GraphicsWindow-GetPixel = Gives the color that was drawn at x, y, as a code like "#FF0000". It can't see shapes, turtle lines or the background: where nothing was drawn it gives "#000000".
help-GraphicsWindow-GetPixel-x = How far from the left edge of the window, in pixels.
help-GraphicsWindow-GetPixel-y = How far down from the top of the window, in pixels.
help-GraphicsWindow-GetRandomColor = Gives a surprise color.
help-GraphicsWindow-Height = How tall the inside of the window is, in pixels.
help-GraphicsWindow-Hide = Takes the window off the screen until you use `GraphicsWindow.Show`. You can go on drawing while it is away.
help-GraphicsWindow-KeyDown = Happens when a key is pressed, and again and again while it is held. `GraphicsWindow.LastKey` says which key.
help-GraphicsWindow-KeyUp = Happens when a key is let go. `GraphicsWindow.LastKey` says which key.
help-GraphicsWindow-LastKey = The name of the key that was pressed or let go last, such as "A", "D1" (the 1 key), "Space", "Return", "Escape", "Left" or "Up".
help-GraphicsWindow-LastText = The character that was typed last, such as "a", "A" or "!".
help-GraphicsWindow-Left = How far the window is from the left edge of the screen.
help-GraphicsWindow-MouseDown = Happens when a mouse button is pressed in the window. Give it the name of a sub.
help-GraphicsWindow-MouseMove = Happens when the mouse moves over the window. Give it the name of a sub.
help-GraphicsWindow-MouseUp = Happens when a mouse button is let go in the window. Give it the name of a sub.
help-GraphicsWindow-MouseX = How far the mouse is from the left edge of the window.
help-GraphicsWindow-MouseY = How far the mouse is from the top of the window.
help-GraphicsWindow-PenColor = The color for lines and outlines, from now on. The turtle uses it too.
help-GraphicsWindow-PenWidth = How thick lines and outlines are, in pixels. It starts at 2. With 0 there is no line at all.
help-GraphicsWindow-SetPixel = Colors the one pixel at x, y.
help-GraphicsWindow-SetPixel-x = How far from the left edge of the window, in pixels.
help-GraphicsWindow-SetPixel-y = How far down from the top of the window, in pixels.
help-GraphicsWindow-SetPixel-color = A name like "Red", or a code like "#FF8800".
help-GraphicsWindow-Show = Puts the window on the screen. It also appears by itself the first time you use it.
help-GraphicsWindow-ShowMessage = Pops up a box with a message, and waits until someone clicks OK.
help-GraphicsWindow-ShowMessage-text = The words to show.
help-GraphicsWindow-ShowMessage-title = The words for the top of the box.
help-GraphicsWindow-TextInput = Happens when a character is typed. `GraphicsWindow.LastText` says which one.
help-GraphicsWindow-Title = The words in the bar at the top of the window.
help-GraphicsWindow-Top = How far the window is from the top of the screen.
help-GraphicsWindow-Width = How wide the inside of the window is, in pixels.

## ImageList

help-ImageList = Loads pictures, so that you can measure them and draw them as often as you like.
help-ImageList-GetHeightOfImage = Says how many pixels tall a picture is. It gives 0 if the picture could not be loaded.
help-ImageList-GetHeightOfImage-imageName = The name that `ImageList.LoadImage` gave you.
help-ImageList-GetWidthOfImage = Says how many pixels wide a picture is. It gives 0 if the picture could not be loaded.
help-ImageList-GetWidthOfImage-imageName = The name that `ImageList.LoadImage` gave you.
help-ImageList-LoadImage = Loads a picture from a file such as "cat.png", or from a web address, and gives back a name for it. PNG, JPEG, GIF, BMP, TIFF and ICO files work.
help-ImageList-LoadImage-fileNameOrUrl = A picture file, or its web address.

## Math

help-Math = Rounding, powers, angles and random numbers.
help-Math-Abs = Gives the number without its minus sign.
help-Math-Abs-number = The number to work on.
help-Math-ArcCos = Finds the angle, in radians, that has this cosine.
help-Math-ArcCos-cosValue = A number from -1 to 1.
help-Math-ArcSin = Finds the angle, in radians, that has this sine.
help-Math-ArcSin-sinValue = A number from -1 to 1.
help-Math-ArcTan = Finds the angle, in radians, that has this tangent.
help-Math-ArcTan-tanValue = How far the slope rises for each step across.
help-Math-Ceiling = Rounds up to a whole number, so 2.1 becomes 3.
help-Math-Ceiling-number = The number to work on.
help-Math-Cos = The cosine of an angle in radians. It swings like the sine, but starts at 1.
help-Math-Cos-angle = The angle, in radians.
help-Math-Floor = Rounds down to a whole number, so 2.9 becomes 2.
help-Math-Floor-number = The number to work on.
help-Math-GetDegrees = Turns an angle in radians into degrees.
help-Math-GetDegrees-angle = The angle, in radians.
help-Math-GetRadians = Turns an angle in degrees into radians, which `Math.Sin` and `Math.Cos` need.
help-Math-GetRadians-angle = The angle, in degrees.
help-Math-GetRandomNumber = Picks a surprise whole number from 1 up to the number you give, like rolling a die.
help-Math-GetRandomNumber-maxNumber = The largest number that may come up.
help-Math-Log = Tells how many tens must be multiplied together to make the number, so 1000 gives 3.
help-Math-Log-number = The number to work on.
help-Math-Max = Gives the larger of two numbers.
help-Math-Max-number1 = One number.
help-Math-Max-number2 = The other number.
help-Math-Min = Gives the smaller of two numbers.
help-Math-Min-number1 = One number.
help-Math-Min-number2 = The other number.
help-Math-NaturalLog = Like `Math.Log`, but counts in the number e, about 2.718, instead of ten.
help-Math-NaturalLog-number = The number to work on.
help-Math-Pi = The number pi, about 3.14: how many times a circle's width fits around it.
help-Math-Power = Multiplies a number by itself. The exponent says how many copies, so 2 to the power 3 is 2 * 2 * 2.
help-Math-Power-baseNumber = The number to multiply.
help-Math-Power-exponent = How many copies of it to multiply together.
help-Math-Remainder = Tells what is left over after dividing. A remainder of 0 means that it divides exactly.
help-Math-Remainder-dividend = The number to divide.
help-Math-Remainder-divisor = The number to divide it by.
help-Math-Round = Rounds to the nearest whole number. A half goes to the even neighbor, so 1.5 and 2.5 both become 2.
help-Math-Round-number = The number to work on.
help-Math-Sin = The sine of an angle in radians. It swings between -1 and 1, which is handy for waves and circles.
help-Math-Sin-angle = The angle, in radians.
help-Math-SquareRoot = Finds the number that gives this one when you multiply it by itself. For a negative number it gives 0.
help-Math-SquareRoot-number = The number to work on.
help-Math-Tan = The tangent of an angle in radians: how far a slope rises for each step across.
help-Math-Tan-angle = The angle, in radians.

## Mouse

help-Mouse = The mouse and its pointer, anywhere on the screen.
help-Mouse-HideCursor = Makes the pointer invisible while it is over the graphics window.
help-Mouse-IsLeftButtonDown = Whether the left mouse button is being held right now: "True" or "False".
help-Mouse-IsRightButtonDown = Whether the right mouse button is being held right now: "True" or "False".
help-Mouse-MouseX = How far the pointer is from the left edge of the screen. Setting it moves the pointer. For its place in the window, use `GraphicsWindow.MouseX`.
help-Mouse-MouseY = How far the pointer is from the top of the screen. Setting it moves the pointer. For its place in the window, use `GraphicsWindow.MouseY`.
help-Mouse-ShowCursor = Lets you see the pointer again after `Mouse.HideCursor`.

## Network

help-Network = Fetches things from the web. It works only when the program is run with `--allow-network`.
help-Network-DownloadFile = Saves what is at a web address in a temporary file, and gives you the path of that file. If it fails you get an empty text.
help-Network-DownloadFile-url = The web address.
help-Network-GetWebPageContents = Gives you the text of a web page. If it fails you get an empty text.
help-Network-GetWebPageContents-url = The web address.

## Program

help-Program = Pauses or ends your program, and tells it where it is.
help-Program-ArgumentCount = How many words were typed after the program's name when it was started.
help-Program-Delay = Waits for a while. 1000 milliseconds are one second.
help-Program-Delay-milliSeconds = How long to wait. 1000 is one second.
help-Program-Directory = The folder that your program is saved in. Use it to find pictures and sounds that are kept beside it.
help-Program-End = Stops the program at once and closes its windows.
help-Program-GetArgument = Gives one of the words that were typed after the program's name. The first is number 1.
help-Program-GetArgument-index = Which word. The first is 1.

## Shapes

help-Shapes = Things in the graphics window that you can move, turn and remove after you have made them. Each `Add` method gives back a name: keep it in a variable.
help-Shapes-AddEllipse = Makes an oval with the pen and brush, in the top left corner of the window. Make the width and height the same to get a ball.
help-Shapes-AddEllipse-width = How wide, in pixels.
help-Shapes-AddEllipse-height = How tall, in pixels.
help-Shapes-AddImage = Makes a shape from a picture. Give the name of a picture file, or a name from `ImageList.LoadImage`. The studio has pictures to choose from, under Pictures and sounds.
help-Shapes-AddImage-imageName = The name of a picture file, or a name from `ImageList.LoadImage`.
help-Shapes-AddLine = Makes a line with the pen, from x1, y1 to x2, y2. Moving it later adds to those numbers.
help-Shapes-AddLine-x1 = How far across the start is.
help-Shapes-AddLine-y1 = How far down the start is.
help-Shapes-AddLine-x2 = How far across the end is.
help-Shapes-AddLine-y2 = How far down the end is.
help-Shapes-AddRectangle = Makes a rectangle with the pen and brush, in the top left corner of the window.
help-Shapes-AddRectangle-width = How wide, in pixels.
help-Shapes-AddRectangle-height = How tall, in pixels.
help-Shapes-AddText = Makes a piece of text in the brush's color, which you can move and change later.
help-Shapes-AddText-text = The words to show.
help-Shapes-AddTriangle = Makes a triangle with the pen and brush. Give the x and y of each corner. Moving it later adds to those numbers.
help-Shapes-AddTriangle-x1 = How far across the first corner is.
help-Shapes-AddTriangle-y1 = How far down the first corner is.
help-Shapes-AddTriangle-x2 = How far across the second corner is.
help-Shapes-AddTriangle-y2 = How far down the second corner is.
help-Shapes-AddTriangle-x3 = How far across the third corner is.
help-Shapes-AddTriangle-y3 = How far down the third corner is.
help-Shapes-Animate = Makes a shape glide to x, y. The duration is in milliseconds, so 1000 is one second. Your program does not wait for it to arrive.
help-Shapes-Animate-shapeName = The name that you were given when you added the shape.
help-Shapes-Animate-x = How far from the left edge of the window, in pixels.
help-Shapes-Animate-y = How far down from the top of the window, in pixels.
help-Shapes-Animate-duration = How long the glide takes. 1000 is one second.
help-Shapes-GetLeft = Gives the x that a shape was last sent to with `Shapes.Move` or `Shapes.Animate`.
help-Shapes-GetLeft-shapeName = The name that you were given when you added the shape.
help-Shapes-GetOpacity = Says how solid a shape is, from 0 (invisible) to 100.
help-Shapes-GetOpacity-shapeName = The name that you were given when you added the shape.
help-Shapes-GetTop = Gives the y that a shape was last sent to with `Shapes.Move` or `Shapes.Animate`.
help-Shapes-GetTop-shapeName = The name that you were given when you added the shape.
help-Shapes-HideShape = Hides a shape until you use `Shapes.ShowShape`.
help-Shapes-HideShape-shapeName = The name that you were given when you added the shape.
help-Shapes-Move = Puts a shape's top left corner at x, y, straight away.
help-Shapes-Move-shapeName = The name that you were given when you added the shape.
help-Shapes-Move-x = How far from the left edge of the window, in pixels.
help-Shapes-Move-y = How far down from the top of the window, in pixels.
help-Shapes-Remove = Takes a shape out of the window for good.
help-Shapes-Remove-shapeName = The name that you were given when you added the shape.
help-Shapes-Rotate = Turns a shape clockwise about its middle. The angle is in degrees and counts from how the shape was made, so 0 puts it straight again.
help-Shapes-Rotate-shapeName = The name that you were given when you added the shape.
help-Shapes-Rotate-angle = How far round, in degrees.
help-Shapes-SetOpacity = Makes a shape see-through. The level goes from 0 (invisible) to 100 (solid).
help-Shapes-SetOpacity-shapeName = The name that you were given when you added the shape.
help-Shapes-SetOpacity-level = From 0 (invisible) to 100 (solid).
help-Shapes-SetText = Changes the words of a shape that was made with `Shapes.AddText`.
help-Shapes-SetText-shapeName = The name that you were given when you added the shape.
help-Shapes-SetText-text = The words to show.
help-Shapes-ShowShape = Brings back a shape that was hidden.
help-Shapes-ShowShape-shapeName = The name that you were given when you added the shape.
help-Shapes-Zoom = Makes a shape bigger or smaller about its middle, across and down. 1 is the size it was made at, 2 is double and 0.5 is half. You can go from 0.1 to 20.
help-Shapes-Zoom-shapeName = The name that you were given when you added the shape.
help-Shapes-Zoom-scaleX = How many times as wide.
help-Shapes-Zoom-scaleY = How many times as tall.

## Sound

help-Sound = Plays sound files, bells and tunes.
help-Sound-Pause = Holds a sound where it is. `Sound.Play` goes on from there.
help-Sound-Pause-filePath = The name of a WAV, MP3 or M4A file, or its web address.
help-Sound-Play = Starts a WAV, MP3 or M4A file and goes straight on. To hear it again after it has finished, use `Sound.Stop` first.
help-Sound-Play-filePath = The name of a WAV, MP3 or M4A file, or its web address.
help-Sound-PlayAndWait = Plays a WAV, MP3 or M4A file, and waits until it has finished.
help-Sound-PlayAndWait-filePath = The name of a WAV, MP3 or M4A file, or its web address.
help-Sound-PlayBellRing = Plays a ringing bell and goes straight on.
help-Sound-PlayBellRingAndWait = Plays a ringing bell and waits until it has finished.
help-Sound-PlayChime = Plays one long chime and goes straight on.
help-Sound-PlayChimeAndWait = Plays one long chime and waits until it has finished.
help-Sound-PlayChimes = Plays a quick run of chimes and goes straight on.
help-Sound-PlayChimesAndWait = Plays a quick run of chimes and waits until it has finished.
help-Sound-PlayClick = Plays a short click and goes straight on.
help-Sound-PlayClickAndWait = Plays a short click and waits until it has finished.
help-Sound-PlayMusic = Plays a tune on a piano and waits for its end. Write the notes as the letters A to G. After a note, # makes it sharp, - makes it flat, and a number makes it shorter or longer: 4 is normal, 8 is quick and 2 is slow. R is a rest. O5 picks the middle octave, and L8 makes the notes after it quick.
help-Sound-PlayMusic-notes = The tune, such as "C D E F G".
help-Sound-Stop = Stops a sound and winds it back to its start.
help-Sound-Stop-filePath = The name of a WAV, MP3 or M4A file, or its web address.

## Stack

help-Stack = Keeps values in a pile, like plates: the last one you put on is the first one you take off. Each pile has a name.
help-Stack-GetCount = Counts the values on the stack.
help-Stack-GetCount-stackName = A text that names the stack.
help-Stack-PopValue = Takes the top value off the stack and gives it to you. The stack must not be empty.
help-Stack-PopValue-stackName = A text that names the stack.
help-Stack-PushValue = Puts a value on top of the stack.
help-Stack-PushValue-stackName = A text that names the stack.
help-Stack-PushValue-value = The value to put on top.

## Text

help-Text = Measures, cuts, joins and searches text.
help-Text-Append = Joins two texts. Unlike `+`, it joins numbers too, so 1 and 2 make 12.
help-Text-Append-text1 = The text that comes first.
help-Text-Append-text2 = The text that goes on its end.
help-Text-ConvertToLowerCase = Gives the text in small letters.
help-Text-ConvertToLowerCase-text = The text to look at.
help-Text-ConvertToUpperCase = Gives the text in capital letters.
help-Text-ConvertToUpperCase-text = The text to look at.
help-Text-EndsWith = Tells whether the first text ends with the second.
help-Text-EndsWith-text = The text to look at.
help-Text-EndsWith-subText = The text to look for.
help-Text-GetCharacter = Every character has a code number. This gives the character for a code, so 65 gives A.
help-Text-GetCharacter-characterCode = The code number of the character.
help-Text-GetCharacterCode = Gives the code number of a character, so A gives 65.
help-Text-GetCharacterCode-character = The character. Of a longer text, the first one counts.
help-Text-GetIndexOf = Tells where the second text starts inside the first. The first character is number 1, and 0 means that it is not there.
help-Text-GetIndexOf-text = The text to look at.
help-Text-GetIndexOf-subText = The text to look for.
help-Text-GetLength = Counts the characters in a text. Spaces count too.
help-Text-GetLength-text = The text to look at.
help-Text-GetSubText = Copies a piece out of a text. Say where the piece starts, counting from 1, and how long it is.
help-Text-GetSubText-text = The text to look at.
help-Text-GetSubText-start = Where the piece starts. The first character is number 1.
help-Text-GetSubText-length = How many characters to copy.
help-Text-GetSubTextToEnd = Copies the end of a text, from the place that you name.
help-Text-GetSubTextToEnd-text = The text to look at.
help-Text-GetSubTextToEnd-start = Where the piece starts. The first character is number 1.
help-Text-IsSubText = Tells whether the second text is somewhere inside the first. Capitals and small letters are different.
help-Text-IsSubText-text = The text to look at.
help-Text-IsSubText-subText = The text to look for.
help-Text-StartsWith = Tells whether the first text begins with the second.
help-Text-StartsWith-text = The text to look at.
help-Text-StartsWith-subText = The text to look for.

## TextWindow

help-TextWindow = A window for writing words and asking questions. It is 80 characters wide.
help-TextWindow-BackgroundColor = The color behind what you write next. It knows the same colors as `TextWindow.ForegroundColor`.
help-TextWindow-Clear = Wipes the text window and puts the cursor at the top left.
help-TextWindow-CursorLeft = The column where the next character goes. The first column is 0.
help-TextWindow-CursorTop = The row where the next character goes. The top row is 0.
help-TextWindow-ForegroundColor = The color of what you write next: Black, Gray, White, Blue, Green, Cyan, Red, Magenta or Yellow. All but Black and White have a dark twin, like DarkBlue.
help-TextWindow-Hide = Hides the text window. It keeps its text, and comes back when you use it again.
help-TextWindow-Left = How far the text window is from the screen's left edge, in pixels.
help-TextWindow-Pause = Asks for any key to be pressed, and waits for it.
help-TextWindow-PauseIfVisible = Does `TextWindow.Pause`, but only if the text window is showing.
help-TextWindow-PauseWithoutMessage = Waits for any key, without saying so.
help-TextWindow-Read = Waits until someone types a line and presses Enter, then gives you that line.
help-TextWindow-ReadKey = Waits for one key and gives you its character, without showing it.
help-TextWindow-ReadNumber = Waits until someone types a number and presses Enter, then gives you that number. Letters are not let in.
help-TextWindow-Show = Shows the text window.
help-TextWindow-Title = The words at the top of the text window.
help-TextWindow-Top = How far the text window is from the top of the screen, in pixels.
help-TextWindow-Write = Writes a text or a number, and stays on the same line.
help-TextWindow-Write-data = The text or number to show.
help-TextWindow-WriteLine = Writes a text or a number, and goes to the next line.
help-TextWindow-WriteLine-data = The text or number to show.

## Timer

help-Timer = An alarm clock that runs one of your subs again and again.
help-Timer-Interval = The time between two ticks, in milliseconds. 1000 is one second, and the shortest is 10. Setting it starts the timer.
help-Timer-Pause = Stops the ticks until you use `Timer.Resume`.
help-Timer-Resume = Starts the ticks again after `Timer.Pause`.
help-Timer-Tick = Happens each time the interval has passed. Give it the name of a sub.

## Turtle

help-Turtle = A little turtle that walks about the graphics window and draws a line wherever it goes.
help-Turtle-Angle = Which way the turtle faces, in degrees: 0 is up, 90 is right, 180 is down and 270 is left.
help-Turtle-Hide = Makes the turtle invisible. It can still walk and draw.
help-Turtle-Move = Walks the turtle forward this many pixels. A negative number walks it backward.
help-Turtle-Move-distance = How far to walk, in pixels.
help-Turtle-MoveTo = Turns the turtle to face x, y, and walks it there.
help-Turtle-MoveTo-x = How far from the left edge of the window, in pixels.
help-Turtle-MoveTo-y = How far down from the top of the window, in pixels.
help-Turtle-PenDown = Puts the turtle's pen down, so that it draws again.
help-Turtle-PenUp = Lifts the turtle's pen, so that it can walk without drawing.
help-Turtle-Show = Lets you see the turtle. It also appears by itself the first time it moves or turns.
help-Turtle-Speed = How fast the turtle goes, from 1 (very slow) to 10 (in a flash). It starts at 5.
help-Turtle-Turn = Turns the turtle to its right by this many degrees. A negative number turns it to its left.
help-Turtle-Turn-angle = How far to turn, in degrees.
help-Turtle-TurnLeft = Makes the turtle do a quarter turn to its left.
help-Turtle-TurnRight = Makes the turtle do a quarter turn to its right.
help-Turtle-X = How far the turtle is from the left edge of the window. Setting it makes the turtle jump there without drawing.
help-Turtle-Y = How far the turtle is from the top of the window. Setting it makes the turtle jump there without drawing.
