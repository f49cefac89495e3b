from collections import defaultdict, deque

rows = open("input.txt").read().splitlines()
grid = {(x, y): symbol for y, row in enumerate(rows) for x, symbol in enumerate(row)}
WAYS = [(0, -1), (0, 1), (-1, 0), (1, 0)]

ends = defaultdict(list)
for (x, y), symbol in grid.items():
    for dx, dy in WAYS:
        if symbol == "." and grid[x + dx, y + dy].isupper():
            label = grid[x + dx, y + dy] + grid[x + 2 * dx, y + 2 * dy]
            is_outer = (x + 3 * dx, y + 3 * dy) not in grid
            ends[label[:: dx + dy]].append(((x, y), -1 if is_outer else 1))
warps = {}
for pair in ends.values():
    if len(pair) == 2:
        for (here, change), (there, _) in (pair, pair[::-1]):
            warps[here] = (there, change)


def steps(is_nested):
    start = (ends["AA"][0][0], 0)
    distances, queue = {start: 0}, deque([start])
    while queue:
        (x, y), level = state = queue.popleft()
        if state == (ends["ZZ"][0][0], 0):
            return distances[state]
        moves = [((x + dx, y + dy), level) for dx, dy in WAYS if grid[x + dx, y + dy] == "."]
        if (x, y) in warps:
            there, change = warps[x, y]
            moves.append((there, level + change * is_nested))
        for move in moves:
            if 0 <= move[1] <= 100 and move not in distances:
                distances[move] = distances[state] + 1
                queue.append(move)


print("Part 1:", steps(False))
print("Part 2:", steps(True))
