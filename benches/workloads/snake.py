import sys


def new_snake(xs: list[int], ys: list[int]) -> int:
    for i in range(1, 9):
        xs[i] = 20 - i
        ys[i] = 15
    return 8


def new_apple(seed: int) -> tuple[int, int, int]:
    seed = (seed * 75 + 74) % 65537
    return seed, seed % 40 + 1, seed % 29 + 1


def main(moves: int) -> None:
    xs, ys, apples = [0] * 1200, [0] * 1200, 0
    length = new_snake(xs, ys)
    seed, apple_x, apple_y = new_apple(7)
    for _ in range(moves):
        if xs[1] < apple_x:
            direction = "Right"
        elif xs[1] > apple_x:
            direction = "Left"
        elif ys[1] < apple_y:
            direction = "Down"
        else:
            direction = "Up"
        for i in range(length, 1, -1):
            xs[i] = xs[i - 1]
            ys[i] = ys[i - 1]
        if direction == "Right":
            xs[1] = xs[1] + 1
        elif direction == "Left":
            xs[1] = xs[1] - 1
        elif direction == "Down":
            ys[1] = ys[1] + 1
        else:
            ys[1] = ys[1] - 1
        bitten = False
        for i in range(4, length + 1):
            if xs[i] == xs[1] and ys[i] == ys[1]:
                bitten = True
        if bitten:
            length = new_snake(xs, ys)
        elif xs[1] == apple_x and ys[1] == apple_y:
            length = length + 1
            apples = apples + 1
            seed, apple_x, apple_y = new_apple(seed)
    print(apples)


main(int(sys.argv[1]))
