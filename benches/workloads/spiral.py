import math
import sys


def main(points: int) -> None:
    inside = 0
    for i in range(1, points + 1):
        angle = math.radians(i * 0.7 % 360)
        x = 300 + 140 * math.cos(angle) + 75 * math.cos(angle * 7)
        y = 220 + 140 * math.sin(angle) - 75 * math.sin(angle * 7)
        if abs(x - 300) < 100.3 and abs(y - 220) < 100.3:
            inside = inside + 1
    print(inside)


main(int(sys.argv[1]))
