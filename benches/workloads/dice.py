import sys


def roll(seed: int) -> tuple[int, int]:
    seed = (seed * 75 + 74) % 65537
    return seed, seed * 6 // 65537 + 1


def main(throws: int) -> None:
    seed, count = 21, [0] * 7
    seen: dict[str, int] = {}
    for _ in range(throws):
        for face in range(1, 7):
            count[face] = 0
        for _ in range(5):
            seed, face = roll(seed)
            count[face] = count[face] + 1
        most, pairs = 0, 0
        for face in range(1, 7):
            if count[face] > most:
                most = count[face]
            if count[face] == 2:
                pairs = pairs + 1
        if most == 3 and pairs == 1:
            name = "full house"
        elif most >= 3:
            name = str(most) + " of a kind"
        elif pairs == 2:
            name = "two pairs"
        else:
            name = "nothing"
        seen[name] = seen.get(name, 0) + 1
    print(seen["full house"], "and", seen["4 of a kind"])


main(int(sys.argv[1]))
