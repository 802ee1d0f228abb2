import sys


def main(size: int) -> None:
    cell = [[int(1 < x < 26 and 1 < y < 26 and (x * x + 3 * y + x * y) % 7 < 3) for x in range(27)] for y in range(27)]
    total = 0
    for _ in range(size):
        old = [row[:] for row in cell]
        for y in range(2, 26):
            for x in range(2, 26):
                n = (
                    old[y - 1][x - 1]
                    + old[y - 1][x]
                    + old[y - 1][x + 1]
                    + old[y][x - 1]
                    + old[y][x + 1]
                    + old[y + 1][x - 1]
                    + old[y + 1][x]
                    + old[y + 1][x + 1]
                )
                if n == 3 or (n == 2 and old[y][x] == 1):
                    cell[y][x] = 1
                    total = total + 1
                else:
                    cell[y][x] = 0
    print(total)


main(int(sys.argv[1]))
