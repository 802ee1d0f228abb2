import sys


def main(packs: int) -> None:
    suits = ["", "Hearts", "Clubs", "Diamonds", "Spades"]
    ranks = ["", "Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King"]
    worth = {ranks[r]: min(r, 10) for r in range(1, 14)}
    deck, seed, busts = [""] * 53, 5, 0
    for _ in range(packs):
        for s in range(1, 5):
            for r in range(1, 14):
                deck[(s - 1) * 13 + r] = ranks[r] + " of " + suits[s]
        for i in range(52, 1, -1):
            seed = (seed * 75 + 74) % 65537
            j = seed % i + 1
            deck[i], deck[j] = deck[j], deck[i]
        total = 0
        for i in range(1, 53):
            rank = deck[i][: deck[i].find(" ")]
            total = total + worth[rank]
            if total > 21:
                busts = busts + 1
            if total >= 17 or deck[i].endswith("of Spades"):
                total = 0
    print(busts)


main(int(sys.argv[1]))
