import sys


def try_row(well: list[list[int]], row: int, column: int, width: int) -> int:
    fits = 1
    for x in range(column, column + width):
        if well[row + 1][x] != 0:
            fits = 0
    return fits


def empty_well() -> list[list[int]]:
    return [[0] * 11 for _ in range(17)]


def main(pieces: int) -> None:
    seed, cleared, well, best_column = 13, 0, empty_well(), 0
    for _ in range(pieces):
        seed = (seed * 75 + 74) % 65537
        width, best_row = seed % 3 + 1, 0
        for column in range(1, 12 - width):
            row, fits = 0, 1
            while fits == 1 and row < 16:
                fits = try_row(well, row, column, width)
                row = row + fits
            if row > best_row:
                best_row, best_column = row, column
        if best_row == 0:
            well = empty_well()
            continue
        filled = 0
        for x in range(1, 11):
            if best_column <= x < best_column + width:
                well[best_row][x] = width
            if well[best_row][x] != 0:
                filled = filled + 1
        if filled == 10:
            for y in range(best_row, 1, -1):
                well[y] = well[y - 1]
            well[1] = [0] * 11
            cleared = cleared + 1
    print(cleared)


main(int(sys.argv[1]))
