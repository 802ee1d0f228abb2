import sys


def main(numbers: int) -> None:
    mirrors = 0
    for n in range(1, numbers + 1):
        bits, rest = "", n
        while rest > 0:
            bits = str(rest % 2) + bits
            rest = rest // 2
        backward = 0
        for i in range(len(bits)):
            if bits[i] == "1":
                backward = backward + 2**i
        if backward == n:
            mirrors = mirrors + 1
    print(mirrors)


main(int(sys.argv[1]))
