import sys


def main(rounds: int) -> None:
    row = [
        "".join("#" if x in (1, 30) or y in (1, 20) or (x * 7 + y * y * 3) % 11 == 0 else "o" for x in range(31))
        for y in range(21)
    ]
    dx, dy, reached = [0, 1, -1, 0, 0], [0, 0, 0, 1, -1], 0
    queue_x, queue_y = [0] * 700, [0] * 700
    for _ in range(rounds):
        seen: dict[str, str] = {}
        queue_x[1], queue_y[1], head, tail = 15, 10, 1, 1
        while head <= tail:
            for d in range(1, 5):
                x = queue_x[head] + dx[d]
                y = queue_y[head] + dy[d]
                if row[y][x] != "#" and f"{x}:{y}" not in seen:
                    seen[f"{x}:{y}"] = "yes"
                    tail = tail + 1
                    queue_x[tail] = x
                    queue_y[tail] = y
            head = head + 1
        reached = reached + tail
    print(reached)


main(int(sys.argv[1]))
