import sys


def main(games: int) -> None:
    words = ["Elephant", "Rocket", "Skateboard", "Pizza", "Dinosaur", "Trampoline", "Wizard"]
    order, misses = "etaoinshrdlucmfwypvbgkqjxz", 0
    for game in range(1, games + 1):
        word = words[game % 7].lower()
        guessed, shown, turn = "", "_", 0
        while "_" in shown:
            guess = order[turn]
            turn = turn + 1
            guessed = guessed + guess
            if guess not in word:
                misses = misses + 1
            shown = ""
            for i in range(len(word)):
                letter = word[i]
                shown = shown + letter + " " if letter in guessed else shown + "_ "
    print(misses)


main(int(sys.argv[1]))
