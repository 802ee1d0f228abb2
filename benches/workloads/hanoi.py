import sys

discs, source, target, landed = int(sys.argv[1]), 1, 3, 0
saved: list[int] = []


def move_tower() -> None:
    global discs, source, target, landed
    if discs > 0:
        discs = discs - 1
        saved.append(target)
        target = 6 - source - target
        move_tower()
        target = saved.pop()
        if target == 3:
            landed = landed + 1
        saved.append(source)
        source = 6 - source - target
        move_tower()
        source = saved.pop()
        discs = discs + 1


move_tower()
print(landed)
