#include <bits/stdc++.h>
using namespace std;

const int dx[8] = {1, 2, 2, 1, -1, -2, -2, -1};
const int dy[8] = {2, 1, -1, -2, -2, -1, 1, 2};
int dist[402][402];

int main() {
    int n, m, sx, sy;
    cin >> n >> m >> sx >> sy;
    memset(dist, -1, sizeof dist);
    queue<pair<int, int>> q;
    dist[sx][sy] = 0;
    q.push({sx, sy});
    while (!q.empty()) {
        auto [x, y] = q.front();
        q.pop();
        for (int k = 0; k < 8; k++) {
            int u = x + dx[k], v = y + dy[k];
            if (u < 1 || u > n || v < 1 || v > m || dist[u][v] != -1) continue;
            dist[u][v] = dist[x][y] + 1;
            q.push({u, v});
        }
    }
    for (int x = 1; x <= n; x++) {
        for (int y = 1; y <= m; y++) printf("%-5d", dist[x][y]);
        printf("\n");
    }
    return 0;
}
