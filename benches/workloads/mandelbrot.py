# Small Basic computes with 28-digit decimals, so this twin does too.
import sys
from decimal import Decimal


def main(size: int) -> None:
    inside = 0
    for row in range(size):
        for column in range(size):
            cx = Decimal(3 * column) / size - Decimal("2.013")
            cy = Decimal("2.4") * row / size - Decimal("1.207")
            x = y = Decimal(0)
            n = 0
            while n < 50 and x * x + y * y < 4:
                t = x * x - y * y + cx
                y = 2 * x * y + cy
                x = t
                n = n + 1
            if n == 50:
                inside = inside + 1
    print(inside)


main(int(sys.argv[1]))
