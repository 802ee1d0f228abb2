import sys


def main(size: int) -> None:
    seed, item, shifts = 7, [0], 0
    for _ in range(size):
        seed = (seed * 75 + 74) % 65537
        item.append(seed)
    for i in range(2, size + 1):
        value = item[i]
        j = i - 1
        while j >= 1 and item[j] > value:
            item[j + 1] = item[j]
            j = j - 1
            shifts = shifts + 1
        item[j + 1] = value
    print(f"{shifts} shifts, largest {item[size]}")


main(int(sys.argv[1]))
