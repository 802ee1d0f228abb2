import sys

size, box = int(sys.argv[1]), ["-"] * 10


def try_moves(depth: int, mark: str) -> int:
    wins = 0
    for i in range(1, 10):
        if box[i] == "-":
            box[i] = mark
            if (
                (
                    box[5] == mark
                    and (
                        (box[1] == mark and box[9] == mark)
                        or (box[3] == mark and box[7] == mark)
                        or (box[2] == mark and box[8] == mark)
                        or (box[4] == mark and box[6] == mark)
                    )
                )
                or (box[1] == mark and ((box[2] == mark and box[3] == mark) or (box[4] == mark and box[7] == mark)))
                or (box[9] == mark and ((box[3] == mark and box[6] == mark) or (box[7] == mark and box[8] == mark)))
            ):
                wins = wins + 1
            elif depth < size:
                wins = wins + try_moves(depth + 1, "O" if mark == "X" else "X")
            box[i] = "-"
    return wins


print(try_moves(1, "X"))
