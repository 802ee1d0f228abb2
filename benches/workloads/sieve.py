import sys


def main(size: int) -> None:
    crossed = [0, 0]
    for i in range(2, size + 1):
        crossed.append(0)
    count = 0
    for i in range(2, size + 1):
        if crossed[i] == 0:
            count = count + 1
            for j in range(i * i, size + 1, i):
                crossed[j] = 1
    print(count)


main(int(sys.argv[1]))
