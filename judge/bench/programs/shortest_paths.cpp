#include <bits/stdc++.h>
using namespace std;

int main() {
    int n = 0;
    int m = 0;
    cin >> n >> m;
    vector<vector<pair<int, int>>> edges(n);
    for (int i = 0, a = 0, b = 0, weight = 0; i < m && cin >> a >> b >> weight; ++i) {
        edges[a].emplace_back(b, weight);
    }
    vector<long long> distance(n, LLONG_MAX);
    priority_queue<pair<long long, int>, vector<pair<long long, int>>, greater<>> queue;
    queue.emplace(distance[0] = 0, 0);
    while (!queue.empty()) {
        const auto [cost, from] = queue.top();
        queue.pop();
        if (cost > distance[from]) {
            continue;
        }
        for (const auto& [to, weight] : edges[from]) {
            if (cost + weight < distance[to]) {
                queue.emplace(distance[to] = cost + weight, to);
            }
        }
    }
    map<long long, int> counts;
    for (const long long cost : distance) {
        ++counts[cost];
    }
    sort(distance.begin(), distance.end());
    cout << distance.back() << ' ' << counts.size() << '\n';
}
