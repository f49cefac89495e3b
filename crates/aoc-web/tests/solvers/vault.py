from hashlib import md5

passcode = "qtetzkpl"
DOORS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}

found = []
rooms = [(0, 0, "")]
for x, y, path in rooms:
    if (x, y) == (3, 3):
        found.append(path)
        continue
    digits = md5((passcode + path).encode()).hexdigest()
    for digit, (door, (dx, dy)) in zip(digits, DOORS.items()):
        if digit > "a" and 0 <= x + dx < 4 and 0 <= y + dy < 4:
            rooms.append((x + dx, y + dy, path + door))

print(found[0])
print(len(found[-1]))
