#include "game/navigation_tiles.hpp"

#include <DetourNavMesh.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <atomic>
#include <cmath>
#include <future>
#include <memory>
#include <thread>

namespace amble::tool {
namespace {

constexpr int cells_per_radius = 2, tile_cells = 96;
constexpr int border_cells = cells_per_radius + 3; // What Recast needs around a tile to join it to the next.
constexpr float cell_height = 0.05F;               // Metres. Recast counts to 8191 of them.
constexpr double most_tile_height = 400;           // Metres.
constexpr std::size_t most_tiles = 4096;           // Detour then has numbers for 1024 polygons in each.
constexpr int most_tile_polygons = 1024;
constexpr int least_island_cells = 16;
constexpr float outline_error = 1.1F, detail_spacing = 6, detail_error = 3; // In cells.

struct Tile {
    Extent wanted;
    std::vector<glm::vec3> corners; ///< Three a triangle.
    std::vector<unsigned char> areas;
    std::unique_ptr<unsigned char, void (*)(void*)> data{nullptr, dtFree}; ///< For Detour, once it is baked.
    int bytes = 0;
};
using TileGrid = std::map<std::pair<int, int>, Tile>;

float cell_size(const BodySettings& body) {
    return body.radius / cells_per_radius;
}

/// Calls `visit(x, z)` for each tile of `within` that the box touches, borders included.
void for_each_tile(const Extent& box, const Extent& within, float cell, const auto& visit) {
    const double border = border_cells * cell, width = tile_cells * cell;
    const glm::ivec3 low = glm::floor((glm::max(box.min, within.min) - border) / width);
    const glm::ivec3 high = glm::floor((glm::min(box.max, within.max) + border) / width);
    for (int x = low.x; x <= high.x; ++x)
        for (int z = low.z; z <= high.z; ++z) visit(x, z);
}

TileGrid sort_into_tiles(const Level& level, const BodySettings& body, const std::vector<Extent>& areas) {
    TileGrid tiles;
    Extent all;
    const Extent solid{level.extent.min - level.origin, level.extent.max - level.origin};
    for (const Extent& area : areas) {
        const Extent local{area.min - level.origin, area.max - level.origin};
        for_each_tile(local, solid, cell_size(body), [&](int x, int z) {
            if (tiles.size() == most_tiles && !tiles.contains({x, z})) return;
            const glm::dvec3 corner = glm::dvec3(x, 0, z) * double{tile_cells * cell_size(body)};
            tiles[{x, z}].wanted.add(local.min);
            tiles[{x, z}].wanted.add(local.max);
            all.add(corner);
            all.add(corner + double{tile_cells * cell_size(body)});
        });
    }
    if (tiles.empty()) return tiles;
    const double least_facing = cosine(body.max_slope);
    for_each_still_triangle(level, [&](const glm::vec3& a, const glm::vec3& b, const glm::vec3& c) {
        const glm::dvec3 waist = level.origin + glm::dvec3(a + b + c) / 3.0 + upward * (body.height / 2.0);
        const bool walkable =
            std::abs(unit_or_zero(glm::cross(b - a, c - a)).y) >= least_facing && level.water_at(waist, 0) == nullptr;
        for_each_tile({glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))}, all, cell_size(body),
                      [&](int x, int z) {
                          const auto tile = tiles.find({x, z});
                          if (tile == tiles.end()) return;
                          tile->second.corners.insert(tile->second.corners.end(), {a, b, c});
                          tile->second.areas.push_back(walkable ? RC_WALKABLE_AREA : RC_NULL_AREA);
                      });
    });
    return tiles;
}

template <class Data>
std::unique_ptr<Data, void (*)(Data*)> owned(Data* data, void (*release)(Data*)) {
    if (!data) throw std::bad_alloc();
    return {data, release};
}

bool find_open_floor(rcContext& context, int x, int z, const Tile& tile, const BodySettings& body,
                     rcCompactHeightfield& open) {
    const float cell = cell_size(body);
    const int side = tile_cells + 2 * border_cells;
    const auto height = static_cast<int>(std::ceil(body.height / cell_height)),
               climb = static_cast<int>(body.step_height / cell_height);
    const glm::vec3 low(static_cast<float>(x * tile_cells - border_cells) * cell, std::floor(tile.wanted.min.y),
                        static_cast<float>(z * tile_cells - border_cells) * cell);
    const glm::vec3 high = low + glm::vec3(side * cell, std::min(tile.wanted.size().y, most_tile_height), side * cell);
    const auto solid = owned(rcAllocHeightfield(), rcFreeHeightField);
    if (!rcCreateHeightfield(&context, *solid, side, side, &low.x, &high.x, cell, cell_height) ||
        !rcRasterizeTriangles(&context, &tile.corners.front().x, tile.areas.data(), static_cast<int>(tile.areas.size()),
                              *solid, climb))
        return false;
    rcFilterLowHangingWalkableObstacles(&context, climb, *solid);
    rcFilterWalkableLowHeightSpans(&context, height, *solid);
    return rcBuildCompactHeightfield(&context, height, climb, *solid, open) &&
           rcErodeWalkableArea(&context, cells_per_radius, open);
}

dtNavMeshCreateParams tile_description(const rcPolyMesh& polygons, const rcPolyMeshDetail& detail,
                                       const BodySettings& body) {
    dtNavMeshCreateParams tile{};
    tile.verts = polygons.verts;
    tile.vertCount = polygons.nverts;
    tile.polys = polygons.polys;
    tile.polyFlags = polygons.flags;
    tile.polyAreas = polygons.areas;
    tile.polyCount = polygons.npolys;
    tile.nvp = polygons.nvp;
    tile.detailMeshes = detail.meshes;
    tile.detailVerts = detail.verts;
    tile.detailVertsCount = detail.nverts;
    tile.detailTris = detail.tris;
    tile.detailTriCount = detail.ntris;
    rcVcopy(tile.bmin, polygons.bmin);
    rcVcopy(tile.bmax, polygons.bmax);
    tile.walkableHeight = body.height;
    tile.walkableRadius = body.radius;
    tile.walkableClimb = body.step_height;
    tile.cs = polygons.cs;
    tile.ch = polygons.ch;
    return tile;
}

/// Gives no data to a tile that has no floor, or that Recast gives up on.
void bake_tile(int x, int z, Tile& tile, const BodySettings& body) {
    rcContext context(false);
    const auto open = owned(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const auto outlines = owned(rcAllocContourSet(), rcFreeContourSet);
    const auto polygons = owned(rcAllocPolyMesh(), rcFreePolyMesh);
    const auto detail = owned(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    // Layers, because the regions of a watershed overlap themselves on a spiral.
    const bool built = find_open_floor(context, x, z, tile, body, *open) &&
                       rcBuildLayerRegions(&context, *open, border_cells, least_island_cells) &&
                       rcBuildContours(&context, *open, outline_error, tile_cells / 2, *outlines) &&
                       outlines->nconts > 0 && rcBuildPolyMesh(&context, *outlines, DT_VERTS_PER_POLYGON, *polygons) &&
                       rcBuildPolyMeshDetail(&context, *polygons, *open, detail_spacing * open->cs,
                                             detail_error * cell_height, *detail);
    if (!built || polygons->npolys > most_tile_polygons) return;
    std::fill_n(polygons->flags, polygons->npolys, 1);
    dtNavMeshCreateParams description = tile_description(*polygons, *detail, body);
    description.tileX = x;
    description.tileY = z;
    unsigned char* data = nullptr;
    if (dtCreateNavMeshData(&description, &data, &tile.bytes)) tile.data.reset(data);
}

/// Each tile depends on nothing but itself, so the threads change no result.
void bake_tiles(TileGrid& tiles, const BodySettings& body) {
    constexpr std::size_t tiles_a_thread = 8; // Fewer are not worth starting one.
    std::vector<TileGrid::value_type*> queue;
    for (auto& entry : tiles)
        if (!entry.second.areas.empty()) queue.push_back(&entry);
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t i = next++; i < queue.size(); i = next++) {
            auto& [place, tile] = *queue[i];
            bake_tile(place.first, place.second, tile, body);
        }
    };
    const std::size_t threads =
        std::min<std::size_t>(std::thread::hardware_concurrency(), queue.size() / tiles_a_thread);
    std::vector<std::future<void>> others;
    while (others.size() + 1 < threads) others.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& other : others) other.get();
}

} // namespace

bool build_navigation_tiles(dtNavMesh& mesh, const Level& level, const BodySettings& body,
                            const std::vector<Extent>& areas) {
    TileGrid tiles =
        level.fixed.indices.empty() && level.fixtures.empty() ? TileGrid() : sort_into_tiles(level, body, areas);
    const float width = tile_cells * cell_size(body);
    const dtNavMeshParams layout{
        {0, 0, 0}, width, width, std::max(1, static_cast<int>(tiles.size())), most_tile_polygons};
    if (dtStatusFailed(mesh.init(&layout))) throw std::bad_alloc();
    bake_tiles(tiles, body);
    for (auto& [place, tile] : tiles)
        if (unsigned char* data = tile.data.release();
            data != nullptr && dtStatusFailed(mesh.addTile(data, tile.bytes, DT_TILE_FREE_DATA, 0, nullptr)))
            dtFree(data);
    return tiles.size() < most_tiles;
}

} // namespace amble::tool
