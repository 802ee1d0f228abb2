import sys


def main(frames: int) -> None:
    x: list[float] = [i * 11 for i in range(51)]
    y: list[float] = [i * 3 for i in range(51)]
    vx = [1.5 + i / 10 for i in range(51)]
    vy: list[float] = [0] * 51
    bounces = 0
    for _ in range(frames):
        for i in range(1, 51):
            vy[i] = vy[i] + 0.25
            x[i] = x[i] + vx[i]
            y[i] = y[i] + vy[i]
            if x[i] < 0.03 or x[i] > 600.03:
                vx[i] = -vx[i]
            if y[i] > 400:
                y[i] = 400
                vy[i] = -round(vy[i] * 0.9 + 3.01)
                bounces = bounces + 1
    print(bounces)


main(int(sys.argv[1]))
