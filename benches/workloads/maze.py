import sys


def main(mazes: int) -> None:
    seed, dead_ends = 11, 0
    step_x, step_y, choices = [0, 2, -2, 0, 0], [0, 0, 0, 2, -2], [0] * 5
    cell = [[""] * 32 for _ in range(32)]
    for _ in range(mazes):
        for x in range(1, 32):
            for y in range(1, 32):
                cell[x][y] = "wall"
        x, y = 2, 2
        cell[x][y] = "path"
        trail = [x, y]
        while len(trail) > 0:
            count = 0
            for d in range(1, 5):
                next_x = x + step_x[d]
                next_y = y + step_y[d]
                if 1 < next_x < 31 and 1 < next_y < 31 and cell[next_x][next_y] == "wall":
                    count = count + 1
                    choices[count] = d
            if count == 0:
                y = trail.pop()
                x = trail.pop()
                dead_ends = dead_ends + x
            else:
                trail.append(x)
                trail.append(y)
                seed = (seed * 75 + 74) % 65537
                d = choices[seed % count + 1]
                cell[x + step_x[d] // 2][y + step_y[d] // 2] = "path"
                x = x + step_x[d]
                y = y + step_y[d]
                cell[x][y] = "path"
    print(dead_ends)


main(int(sys.argv[1]))
