import sys


def main(rounds: int) -> None:
    message = "meet me behind the old oak tree at half past seven tonight"
    for _ in range(rounds):
        secret = ""
        for i in range(len(message)):
            code = ord(message[i])
            if code >= 97 and code <= 122:
                code = (code - 97 + 3) % 26 + 97
            secret = chr(code) + secret
        message = secret
    print(message)


main(int(sys.argv[1]))
