import math
import sys


def main(frames: int) -> None:
    xs: list[float] = [z * 61 for z in range(11)]
    ys: list[float] = [0] * 11
    player_x, player_y, caught = 100, 100, 0
    for frame in range(1, frames + 1):
        side = frame // 100 % 4
        if side == 0:
            player_x = player_x + 3
        elif side == 1:
            player_y = player_y + 3
        elif side == 2:
            player_x = player_x - 3
        else:
            player_y = player_y - 3
        for z in range(1, 11):
            dx = player_x - xs[z]
            dy = player_y - ys[z]
            distance = math.sqrt(dx * dx + dy * dy)
            if distance < 20.01:
                caught = caught + 1
                xs[z] = z * 61
                ys[z] = 0
            else:
                xs[z] = xs[z] + dx / distance * 1.8
                ys[z] = ys[z] + dy / distance * 1.8
    print(caught)


main(int(sys.argv[1]))
