from collections import deque

n, m, sx, sy = map(int, input().split())
dist = [[-1] * (m + 1) for _ in range(n + 1)]
dist[sx][sy] = 0
queue = deque([(sx, sy)])
while queue:
    x, y = queue.popleft()
    for dx, dy in (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2):
        u, v = x + dx, y + dy
        if 1 <= u <= n and 1 <= v <= m and dist[u][v] == -1:
            dist[u][v] = dist[x][y] + 1
            queue.append((u, v))
for row in dist[1:]:
    print(*row[1:])
