import sys


def main(turns: int) -> None:
    exits = {
        "hall": {"north": "library", "east": "kitchen"},
        "library": {"south": "hall", "east": "secret passage"},
        "kitchen": {"west": "hall", "north": "secret passage"},
        "secret passage": {"west": "library", "south": "kitchen"},
    }
    place = {"lamp": "hall", "golden key": "library"}
    commands = ["Go north", "Go east", "Go south", "Go west"]
    commands += ["Take lamp", "Drop lamp", "Take golden key", "Drop golden key"]
    room, seed, letters = "hall", 17, 0
    for _ in range(turns):
        seed = (seed * 75 + 74) % 65537
        command = commands[seed % 8].lower()
        space = command.find(" ")
        verb = command[:space]
        noun = command[space + 1 :]
        if verb == "go" and noun in exits[room]:
            room = exits[room][noun]
            reply = "You are in the " + room + "."
        elif verb == "take" and place[noun] == room:
            place[noun] = "bag"
            reply = "You pick up the " + noun + "."
        elif verb == "drop" and place[noun] == "bag":
            place[noun] = room
            reply = "You leave the " + noun + " in the " + room + "."
        else:
            reply = "You can't " + verb + " " + noun + " here."
        letters = letters + len(reply)
    print(letters)


main(int(sys.argv[1]))
