import sys


def main(size: int) -> None:
    count = 0
    for n in range(2, size + 1):
        d = 2
        prime = 1
        while d * d <= n and prime == 1:
            if n % d == 0:
                prime = 0
            d = d + 1
        count = count + prime
    print(count)


main(int(sys.argv[1]))
