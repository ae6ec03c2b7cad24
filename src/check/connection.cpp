#include "check/connection.hpp"

#include <algorithm>

namespace gridwright {
namespace {

struct Node {
  std::vector<Pos> neighbours;
  std::size_t next = 0;            // the first neighbour not yet tried
  std::size_t order = 0, low = 0;  // 0 until it is reached
  std::size_t size = 1;            // of its subtree
};

/// Cut vertices by depth-first search (Hopcroft and Tarjan 1973), with a stack of its own, as a grid may be deep.
void explore(Grid<Node>& nodes, Pos root, std::size_t least_part, Connection& connection) {
  std::vector<Pos> piece, path;
  std::vector<std::pair<Pos, std::size_t>> cuts;  // each with the size of what it cuts off
  const auto reach = [&](Pos pos) {
    piece.push_back(pos);
    path.push_back(pos);
    nodes[pos].order = nodes[pos].low = piece.size();
  };
  for (reach(root); !path.empty();) {
    Node& node = nodes[path.back()];
    if (node.next < node.neighbours.size()) {
      const Pos other = node.neighbours[node.next++];
      nodes[other].order == 0 ? reach(other) : void(node.low = std::min(node.low, nodes[other].order));
      continue;
    }
    path.pop_back();
    if (path.empty()) break;
    Node& parent = nodes[path.back()];
    parent.low = std::min(parent.low, node.low);
    parent.size += node.size;
    if (node.low >= parent.order) cuts.emplace_back(path.back(), node.size);
  }
  for (const auto& [pos, size] : cuts) {
    if (std::min(size, piece.size() - size - 1) >= std::max<std::size_t>(least_part, 1)) {
      connection.bottlenecks.push_back(pos);
    }
  }
  connection.pieces.push_back(std::move(piece));
}

}  // namespace

Connection find_connection(const Puzzle& puzzle, std::size_t least_part) {
  Grid<Node> nodes(puzzle.grid.width(), puzzle.grid.height());
  for (const Entry& entry : puzzle.entries) {
    if (entry.hidden || (entry.keyword && !entry.automatic)) continue;
    for (std::size_t at = 1; at < entry.cells.size(); ++at) {
      const Pos from = entry.cells[at - 1], to = entry.cells[at];
      if (!nodes.contains(from) || !nodes.contains(to)) continue;
      nodes[from].neighbours.push_back(to);
      nodes[to].neighbours.push_back(from);
    }
  }
  Connection connection;
  for (const Pos pos : nodes.positions()) {
    if (nodes[pos].order == 0 && !nodes[pos].neighbours.empty()) explore(nodes, pos, least_part, connection);
  }
  std::ranges::stable_sort(connection.pieces, std::greater{}, &std::vector<Pos>::size);
  std::vector<Pos>& bottlenecks = connection.bottlenecks;
  std::ranges::sort(bottlenecks);
  bottlenecks.erase(std::unique(bottlenecks.begin(), bottlenecks.end()), bottlenecks.end());
  return connection;
}

}  // namespace gridwright
