from hashlib import md5

passcode = "qtetzkpl"
DOORS = {"U": (0, -1), "D": (0, 1), "R": (1, 0), "L": (-1, 0)}


def paths_to_the_vault():
    rooms = [(0, 0, "")]
    for x, y, path in rooms:
        if (x, y) == (3, 3):
            yield path
            continue
        digits = md5((passcode + path).encode()).hexdigest()
        for digit, door in zip(digits, DOORS):
            dx, dy = DOORS[door]
            if digit > "a" and 0 <= x + dx < 4 and 0 <= y + dy < 4:
                rooms.append((x + dx, y + dy, path + door))


paths = list(paths_to_the_vault())
print("Part 1:", paths[0])
print("Part 2:", len(paths[-1]))
