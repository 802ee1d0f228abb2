import sys


def main(size: int) -> None:
    letters, seed, different, vowels = "abcdeiou", 7, 0, 0
    seen: dict[str, int] = {}
    for _ in range(size):
        word = ""
        for _ in range(3):
            seed = (seed * 75 + 74) % 65537
            word = word + letters[seed % 8]
        if word not in seen:
            seen[word] = 1
            different = different + 1
        else:
            seen[word] = seen[word] + 1
        for j in range(len(word)):
            if word[j] in "aeiou":
                vowels = vowels + 1
    print(f"{different} words, {vowels} vowels")


main(int(sys.argv[1]))
