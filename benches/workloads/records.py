import sys


def main(turns: int) -> None:
    monsters: list[dict] = [{}] + [
        {"name": f"Goblin number {i}", "health": 50 + i, "state": "wandering"} for i in range(1, 41)
    ]
    beaten = 0
    for _ in range(turns):
        for i in range(1, len(monsters)):
            monster = monsters[i]
            if monster["state"] == "wandering":
                monster["state"] = "fighting"
            elif monster["health"] > 0:
                monster["health"] = monster["health"] - 7
            else:
                monster["state"] = "wandering"
                monster["health"] = 50 + i
                beaten = beaten + 1
            monsters[i] = monster
    print(beaten)


main(int(sys.argv[1]))
