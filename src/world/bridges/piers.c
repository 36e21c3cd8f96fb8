#include "world/bridges/piers.h"

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "physics/obb.h"
#include "world/model/road_surface.h"

// Metres.
static const struct {
    double spacing, half_depth, widest;
    double share;     // of the deck's width
    double clearance; // from any deck beneath
    double shift;     // along the road, for each try at finding room
    int tries;        // each way
} PIER = {.spacing = 24,
          .half_depth = 0.55,
          .widest = 9,
          .share = 0.42,
          .clearance = 0.3,
          .shift = 1.5,
          .tries = 6};

// Metres.
static const struct {
    double spacing, half_depth; // of its piers
    double crown;               // from the road down to the top of an arch
    double set_back;            // from the edge of the deck
} MASONRY = {.spacing = 19, .half_depth = 1.3, .crown = 1.6, .set_back = 0.2};

#define FOOTING 1.5 // metres under the ground, which distant terrain may lie below

// The work on one road.
typedef struct {
    Supports *supports;
    const WorldSource *source;
    const Tile *tile;
    const Road *road;
    const Deck *decks;
    Aabb area;
} Engineer;

double pier_foot(const WorldSource *source, const Tile *tile, Vec2 position, double radius)
{
    if (!source->terrain_at)
        return 0;
    ConvexPolygon square = convex_from_aabb(aabb_around(position, radius));
    double lowest = source->terrain_at(source, tile, position).height;
    for (int i = 0; i < square.count; i++)
        lowest = fmin(lowest, source->terrain_at(source, tile, square.corners[i]).height);
    return lowest - FOOTING;
}

Solid pier_solid(const Pier *pier)
{
    Obb footprint = {pier->pose.position, vec2_from_heading(pier->pose.heading), pier->half_depth,
                     pier->half_width};
    Solid solid = {.height = pier->height - pier->base,
                   .kind = SOLID_PIER,
                   .base = pier->base,
                   .footprint = obb_polygon(footprint)};
    solid.box = points_bounds(solid.footprint.corners, solid.footprint.count);
    return solid;
}

static bool owns_station(const Engineer *engineer, double along)
{
    return aabb_owns(engineer->area, polyline_pose(engineer->road->points, along).position);
}

// Under the middle of the deck, so many metres along the road.
static Pier pier_at(const Engineer *engineer, double along, PierKind kind)
{
    DeckSection section = deck_section(engineer->road, along);
    bool is_blade = kind == PIER_BLADE;
    return (Pier){.pose = section.pose,
                  .half_width = is_blade ? fmin(PIER.share * section.half_width, PIER.widest / 2)
                                         : section.half_width - MASONRY.set_back,
                  .half_depth = is_blade ? PIER.half_depth : MASONRY.half_depth,
                  .half_deck = section.half_width,
                  .height = section.height - DECK_DEPTH,
                  .kind = kind};
}

// Unless the ground is too high to need it.
static void stand(const Engineer *engineer, Pier pier)
{
    pier.base = pier_foot(engineer->source, engineer->tile, pier.pose.position, pier.half_width);
    if (pier.base < pier.height)
        arrput(engineer->supports->piers, pier);
}

static bool touches(const Deck *deck, const Solid *solid)
{
    return aabb_touches(deck->bounds, aabb_grow(solid->box, PIER.clearance)) &&
           convex_overlaps(&deck->outline, &solid->footprint, PIER.clearance);
}

static bool has_room(const Pier *pier, const Deck *decks)
{
    Solid solid = pier_solid(pier);
    bool carries = false;
    list_each (deck, decks) {
        if (!touches(deck, &solid))
            continue;
        if (fmin(deck->axis.heights[0], deck->axis.heights[1]) < pier->height || !deck->spans)
            return false;
        carries = true;
    }
    return carries;
}

static bool blocks_another_road(const Engineer *engineer, const Pier *pier)
{
    Solid solid = pier_solid(pier);
    list_each (deck, engineer->decks)
        if (deck->road != engineer->road && deck->axis.heights[0] < pier->height &&
            touches(deck, &solid))
            return true;
    return false;
}

// Roads that leave one junction would each put a pier there.
static bool is_carried(const Pier *pier, const Pier *piers)
{
    list_each (other, piers)
        if (vec2_distance(other->pose.position, pier->pose.position) < pier->half_width &&
            fabs(other->height - pier->height) < DECK_DEPTH)
            return true;
    return false;
}

// At the nearest place to a station that is clear of the roads beneath, if there is one.
static void add_blade(const Engineer *engineer, double station)
{
    for (int i = 1; i <= 2 * PIER.tries + 1; i++) {
        int steps = i % 2 ? i / 2 : -i / 2;
        Pier pier = pier_at(engineer, station + steps * PIER.shift, PIER_BLADE);
        if (has_room(&pier, engineer->decks)) {
            if (!is_carried(&pier, engineer->supports->piers))
                stand(engineer, pier);
            return;
        }
    }
}

static void add_blades(const Engineer *engineer, const BridgeSpan *span, Interval extent)
{
    double length = extent.leave - extent.enter, bays = fmax(1, round(length / PIER.spacing));
    // Where a bridge runs on into the next road, this one's start has the pier between them.
    for (int i = span->first > 0 || engineer->road->graded; i < bays; i++)
        if (owns_station(engineer, extent.enter + length * i / bays))
            add_blade(engineer, extent.enter + length * i / bays);
}

static void add_masonry(const Engineer *engineer, double station)
{
    if (!owns_station(engineer, station))
        return;
    Pier pier = pier_at(engineer, station, PIER_MASONRY);
    if (!blocks_another_road(engineer, &pier))
        stand(engineer, pier);
}

// A semicircle, or flatter where the ground or the water is too near for that.
static void add_arch(const Engineer *engineer, Interval bay)
{
    double middle = (bay.enter + bay.leave) / 2, radius = (bay.leave - bay.enter) / 2;
    if (!owns_station(engineer, middle))
        return;
    DeckSection crown = deck_section(engineer->road, middle);
    TerrainPoint ground = {0};
    if (engineer->source->terrain_at)
        ground =
            engineer->source->terrain_at(engineer->source, engineer->tile, crown.pose.position);
    double rise =
        clamp(crown.height - MASONRY.crown - fmax(ground.height, ground.water), 1, radius);
    Arch arch;
    for (int i = 0; i < ARCH_SECTIONS; i++) {
        double angle = M_PI * i / (ARCH_SECTIONS - 1);
        arch.sections[i] = deck_section(engineer->road, middle - radius * cos(angle));
        arch.sections[i].half_width -= MASONRY.set_back;
        arch.soffits[i] = arch.sections[i].height - MASONRY.crown - rise * (1 - sin(angle));
    }
    arrput(engineer->supports->arches, arch);
}

static void add_arcade(const Engineer *engineer, Interval extent)
{
    double length = extent.leave - extent.enter, bays = fmax(1, round(length / MASONRY.spacing));
    for (int i = 0; i < bays; i++) {
        double from = extent.enter + length * i / bays;
        if (i > 0)
            add_masonry(engineer, from);
        add_arch(engineer,
                 (Interval){from + MASONRY.half_depth, from + length / bays - MASONRY.half_depth});
    }
}

// One on each side of the deck.
static void add_legs(const Engineer *engineer, double station, Vec2 size, double top)
{
    if (!owns_station(engineer, station))
        return;
    DeckSection section = deck_section(engineer->road, station);
    for (int side = -1; side <= 1; side += 2) {
        Pose pose = {pose_point(section.pose, 0, side * (section.half_width + size.x)),
                     section.pose.heading};
        Pier leg = {pose, size.x, size.z, .height = top, .kind = PIER_TOWER};
        if (!blocks_another_road(engineer, &leg))
            stand(engineer, leg);
    }
}

static void add_towers(const Engineer *engineer, const BridgeSpan *span)
{
    const Road *road = engineer->road;
    CableBridge bridge = cable_bridge_plan(road, span);
    for (int i = 0; i < bridge.tower_count; i++)
        add_legs(engineer, bridge.towers[i], TOWER_LEG, bridge.top);
    for (int end = 0; end < 2 && span->style == BRIDGE_SUSPENSION; end++) {
        double station = end ? bridge.anchors.leave : bridge.anchors.enter;
        add_legs(engineer, station, ANCHORAGE, road_height_at(road, station));
    }
}

void supports_add(Supports *supports, const WorldSource *source, const Tile *tile, const Road *road,
                  const Deck *decks, Aabb area)
{
    Engineer engineer = {supports, source, tile, road, decks, area};
    list_each (span, road->bridges) {
        Interval extent = span_extent(road, span);
        if (span->style == BRIDGE_BEAM)
            add_blades(&engineer, span, extent);
        else if (span->style == BRIDGE_ARCHES)
            add_arcade(&engineer, extent);
        else
            add_towers(&engineer, span);
        // A ramp's own walls close its end.
        for (int end = 0; end < 2 && road->graded; end++)
            add_masonry(&engineer, end ? extent.leave : extent.enter);
    }
}
