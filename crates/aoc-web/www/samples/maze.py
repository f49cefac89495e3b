from collections import deque

rows = open("input.txt").read().split("\n")
grid = {x + y * 1j: c for y, row in enumerate(rows) for x, c in enumerate(row)}
WAYS = (1, -1, 1j, -1j)

ends = {}
for tile in [tile for tile in grid if grid[tile] == "."]:
    for way in WAYS:
        if grid[tile + way].isupper():
            label = grid[tile + way] + grid[tile + 2 * way]
            if way in (-1, -1j):
                label = label[::-1]
            change = 1 if tile + 3 * way in grid else -1
            ends.setdefault(label, []).append((tile, change))

warps = {}
for pair in ends.values():
    for (tile, change), (other, _) in zip(pair, pair[::-1]):
        if tile != other:
            warps[tile] = (other, change)


def steps():
    queue = deque([(ends["AA"][0][0], 0, 0)])
    seen = set()
    while queue:
        tile, level, distance = queue.popleft()
        if grid[tile] != "." or (tile, level) in seen:
            continue
        seen.add((tile, level))
        if tile == ends["ZZ"][0][0] and level == 0:
            return distance
        for way in WAYS:
            queue.append((tile + way, level, distance + 1))
        if tile in warps:
            other, change = warps[tile]
            queue.append((other, level + change, distance + 1))


print("Part 2:", steps())
