import math
import sys


def main(days: int) -> None:
    seed, money, price, bikes = 9, 5.0, 0.35, 0
    for day in range(1, days + 1):
        seed = (seed * 75 + 74) % 65537
        heat = 10 + seed % 25
        cups = math.floor(heat * 2.3 - price * 40 + 0.013)
        if cups > 45:
            price = price + 0.05
        elif cups < 15 and price > 0.22:
            price = price - 0.05
        money = money + cups * price - cups * 0.12 - 1.5
        if day % 7 == 0:
            money = round(money * 101.3 + 0.0001) / 100
        if money > 249.995:
            money = money - 249.99
            bikes = bikes + 1
    print(bikes)


main(int(sys.argv[1]))
