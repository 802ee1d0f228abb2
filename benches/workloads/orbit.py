import math
import sys


def main(steps: int) -> None:
    x, y, vx, vy, laps = 100.0, 0.0, 0.0, 3.0, 0
    for _ in range(steps):
        r = math.sqrt(x * x + y * y)
        pull = 1000 / (r * r * r)
        vx = vx - pull * x * 0.01
        vy = vy - pull * y * 0.01
        before = y
        x = x + vx * 0.01
        y = y + vy * 0.01
        if before < 0 and y >= 0:
            laps = laps + 1
    print(laps)


main(int(sys.argv[1]))
