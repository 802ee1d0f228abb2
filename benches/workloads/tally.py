import sys


def main(rounds: int) -> None:
    names = ["", "strawberry", "chocolate", "vanilla", "pistachio", "caramel", "raspberry", "lemon sorbet"]
    seed, wins = 3, 0
    for _ in range(rounds):
        votes: dict[str, int] = {}
        for _ in range(20):
            seed = (seed * 75 + 74) % 65537
            choice = names[seed % 7 + 1]
            if choice in votes:
                votes[choice] = votes[choice] + 1
            else:
                votes[choice] = 1
        keys = list(votes)
        best = 0
        for i in range(len(keys)):
            best = max(best, votes[keys[i]])
        wins = wins + best
    print(wins)


main(int(sys.argv[1]))
