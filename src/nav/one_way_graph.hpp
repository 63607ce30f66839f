#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace lunge::inline nav {

/// Says where one-way edges lead. Questions about one start cost nothing after the first.
class OneWayGraph {
public:
    using Edge = std::pair<std::uint32_t, std::uint32_t>;

    /// It allocates nothing more, for up to so many edges.
    OneWayGraph(std::size_t nodes, std::size_t most_edges);

    void clear();
    void add(Edge edge);

    [[nodiscard]] bool leads(std::uint32_t from, std::uint32_t to);
    [[nodiscard]] bool leads_there_and_back(std::uint32_t from, std::uint32_t to);

private:
    class Flood {
    public:
        Flood(std::size_t nodes, std::size_t most_edges);
        void clear();
        void add(Edge edge);
        bool leads(std::uint32_t from, std::uint32_t to);

    private:
        std::vector<Edge> edges_;
        std::vector<std::uint8_t> reached_;
        std::vector<std::uint32_t> members_;  ///< The first is the start.
        bool sorted_ = true;
    };

    Flood forward_;
    Flood backward_;
};

}  // namespace lunge::inline nav
