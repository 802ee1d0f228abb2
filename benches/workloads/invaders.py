import sys


def new_wave() -> list[dict[str, int]]:
    return [{"x": 60 + a % 8 * 50, "y": 40 + a // 8 * 40, "alive": True} for a in range(24)]


def main(frames: int) -> None:
    aliens, remaining, march, score = new_wave(), 24, 2, 0
    bullets = [{"x": b * 90, "y": b * 80} for b in range(6)]
    for frame in range(1, frames + 1):
        if frame % 60 == 0:
            march = -march
        for a in range(24):
            aliens[a]["x"] = aliens[a]["x"] + march
        for b in range(1, 6):
            bullets[b]["y"] = bullets[b]["y"] - 8
            if bullets[b]["y"] < 0:
                bullets[b]["x"] = (frame * 37 + b * 101) % 560
                bullets[b]["y"] = 400
            for a in range(24):
                if not aliens[a]["alive"]:
                    continue
                if abs(aliens[a]["x"] - bullets[b]["x"]) < 16 and abs(aliens[a]["y"] - bullets[b]["y"]) < 12:
                    aliens[a]["alive"] = False
                    score = score + 10
                    remaining = remaining - 1
        if remaining < 8:
            aliens, remaining = new_wave(), 24
    print(score)


main(int(sys.argv[1]))
