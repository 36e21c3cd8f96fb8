#include "screens/shared/world_capture.h"

#include "accident/capture/street_joining.h"
#include "accident/scene/building_edit.h"
#include "accident/streets/street_layout.h"
#include "core/geometry/polygon_set.h"
#include "core/geometry/polyline.h"
#include "core/list.h"
#include "traffic/lanes.h"
#include "traffic/signals.h"
#include "world/terrain.h"
#include "world/world_def.h"

// Metres.
#define DRIVE_REACH 100.0    // beyond a crash's area, to which its roads and ground run on
#define BUILDING_REACH 150.0 // beyond a place's area, to which a building in it may run on
#define MIN_LINED_WIDTH 5.5
#define ROAD_STEP 2.0 // between the points at which a road is judged to be in or out
#define MIN_STRETCH 0.5
#define SIGN_SHIFT 12.0 // by which a sign may move to suit the scene's own junction

#define SAME_ARM radians(35) // between a sign and its approach

// The plan of a place opens with its junction, and this much of the arms, in so many points.
static const struct {
    double min_span, arms; // metres
    double points;
} OPENING = {.min_span = 40, .arms = 35, .points = 420};

// PATCH_KIND_COUNT leaves the meadow.
static const PatchKind COVER_PATCHES[COVER_COUNT] = {
    [COVER_CROPS] = PATCH_KIND_COUNT, [COVER_VINEYARD] = PATCH_KIND_COUNT,
    [COVER_YARD] = PATCH_SLABS,       [COVER_LAWN] = PATCH_LAWN,
    [COVER_WOOD] = PATCH_LAWN,        [COVER_SAND] = PATCH_BRICKS,
    [COVER_WATER] = PATCH_WATER,      [COVER_PAVING] = PATCH_BRICKS,
    [COVER_CAR_PARK] = PATCH_TARMAC,  [COVER_PASTURE] = PATCH_KIND_COUNT,
    [COVER_GRAVEL] = PATCH_BRICKS,    [COVER_FLOWERS] = PATCH_LAWN,
    [COVER_HEDGE] = PATCH_LAWN,       [COVER_MARKET] = PATCH_BRICKS,
};

static bool is_classic(const World *world)
{
    return !world_is_real(world) && world_seed(world).land == LAND_CLASSIC;
}

// Where roads and ground are cut off.
static Aabb bounds_of(const Capture *capture)
{
    return aabb_grow(capture->area, capture->clip ? DRIVE_REACH : 0);
}

static bool is_on_level(const Capture *capture, Vec2 position, double height)
{
    return fabs(height - capture_level_at(capture, position)) < SAME_LEVEL;
}

// ---- Roads

// A map seldom says where zebras are, but lights usually have them.
static bool has_crossing(World *world, DirectedRoad leaving)
{
    const Junction *junction = world_road_start(world, leaving);
    return junction->control == CONTROL_SIGNALS && junction_arm(junction, leaving)->crossing;
}

// A scene's two-way road has as many lanes one way as the other.
static int scene_lanes(const Road *road, bool one_way)
{
    if (road_is_minor(road) || (!one_way && road->width < MIN_LINED_WIDTH))
        return 0;
    int most = MAX(road->lanes[0], road->lanes[1]), fewest = MIN(road->lanes[0], road->lanes[1]);
    return MIN(one_way ? most : fewest, SCENE_MAX_LANES);
}

// Between two distances along a road.
static StreetStretch stretch_of(World *world, const Road *road, double from, double to)
{
    bool one_way = road->lanes[0] == 0 || road->lanes[1] == 0, reversed = road->lanes[0] == 0;
    StreetStretch stretch = {
        .width = road->width,
        .lanes = scene_lanes(road, one_way),
        .name = road->name,
        .one_way = one_way,
        .roundabout = road->roundabout,
        .has_crossings =
            (from == 0 && has_crossing(world, (DirectedRoad){road->id, false})) ||
            (to == road->length && has_crossing(world, (DirectedRoad){road->id, true})),
    };
    Vec2 *line = NULL;
    road_centre_line(road, reversed, &line);
    polyline_slice(line, reversed ? road->length - to : from, reversed ? road->length - from : to,
                   0, &stretch.points);
    arrfree(line);
    return stretch;
}

// Whether a point of a road is over or under another that is nearer to the capture's level.
static bool crosses_other_level(const Capture *capture, World *world, const Road *road, Vec2 point,
                                double height)
{
    FeatureId *ids = NULL;
    world_find_roads(world, aabb_around(point, road->width / 2), &ids);
    bool crosses = false;
    list_each (id, ids) {
        const Road *other = world_road(world, *id);
        for (int i = 1; i < arrlen(other->points); i++) {
            const Vec2 *ends = &other->points[i - 1];
            double t = segment_nearest(ends[0], ends[1], point);
            double its = other->heights ? lerp(other->heights[i - 1], other->heights[i], t) : 0;
            crosses |= vec2_within(vec2_lerp(ends[0], ends[1], t), point,
                                   (road->width + other->width) / 2) &&
                       fabs(its - height) >= SAME_LEVEL &&
                       fabs(its - capture->level) < fabs(height - capture->level);
        }
    }
    arrfree(ids);
    return crosses;
}

// A scene is flat, so a crash takes only its own level. A place also takes the ramps that lead off
// its level, as far as they can go without making a junction that is not there.
static void find_stretches(const Capture *capture, World *world, const Road *road,
                           StreetStretch **level, StreetStretch **ramps)
{
    int steps = (int)ceil(road->length / ROAD_STEP), first = 0;
    bool meets_level = false;
    for (int i = 0; i <= steps; i++) {
        double middle = road->length * (i + 0.5) / steps, height = road_height_at(road, middle);
        Vec2 point = polyline_point(road->points, middle);
        if (i < steps && aabb_distance(bounds_of(capture), point) == 0) {
            bool is_level = is_on_level(capture, point, height);
            meets_level |= is_level;
            if (is_level ||
                (!capture->clip && !crosses_other_level(capture, world, road, point, height)))
                continue;
        }
        double from = road->length * first / steps;
        double to = i == steps ? road->length : road->length * i / steps;
        StreetStretch **list = meets_level ? level : ramps;
        if (to - from > MIN_STRETCH)
            arrput(*list, stretch_of(world, road, from, to));
        first = i + 1;
        meets_level = false;
    }
}

static void add_roads(Capture *capture, World *world)
{
    FeatureId *ids = NULL;
    StreetStretch *stretches = NULL, *ramps = NULL;
    world_find_roads(world, capture->area, &ids);
    list_each (id, ids)
        find_stretches(capture, world, world_road(world, *id), &stretches, &ramps);
    streets_adopt_connected(&stretches, ramps);
    StreetStretch *streets = streets_join(stretches);
    list_each (street, streets) {
        SceneRoad *road = capture_road(capture, street->points, street->width, street->lanes);
        if (!is_classic(world)) {
            road->name = g_strdup(street->name);
            road->one_way = street->one_way;
            road->omits_crossings = !street->has_crossings;
        }
        arrfree(street->points);
    }
    arrfree(streets);
    arrfree(ids);
}

// ---- Ground

// A block is paved all over, under its lawns.
static void add_blocks(Capture *capture, World *world)
{
    FeatureId *ids = NULL;
    world_find_parcels(world, capture->area, PARCEL_BLOCK, &ids);
    list_each (id, ids) {
        const Parcel *block = world_parcel(world, *id);
        bool is_open = block->district == DISTRICT_PARK || block->district == DISTRICT_SQUARE ||
                       block->district == DISTRICT_LANDMARK;
        capture_ground(capture, is_open ? PATCH_BRICKS : PATCH_SLABS, block->outline,
                       (int)arrlen(block->outline));
        list_each (lawn, block->areas)
            capture_ground(capture, PATCH_LAWN, lawn->polygon.outline,
                           (int)arrlen(lawn->polygon.outline));
    }
    arrfree(ids);
}

static PolygonSet *cover_within(World *world, const FeatureId *cells, Cover cover)
{
    PolygonSet **pieces = NULL;
    list_each (id, cells) {
        const Parcel *cell = world_parcel(world, *id);
        list_each (area, cell->areas)
            if (area->cover == cover)
                arrput(pieces, polygon_set_new(&area->polygon));
    }
    return polygon_set_union(pieces);
}

// From the top down, and each only where it shows, since patches overlap in another order.
static void add_cover(Capture *capture, World *world)
{
    FeatureId *cells = NULL;
    world_find_parcels(world, capture->area, PARCEL_CELL, &cells);
    PolygonSet *bare = polygon_set_from_aabb(bounds_of(capture));
    Vec2 *corners = NULL;
    for (int cover = COVER_COUNT - 1; cells && cover >= 0; cover--) {
        g_autoptr(PolygonSet) all = cover_within(world, cells, (Cover)cover);
        g_autoptr(PolygonSet) shown = polygon_set_intersection(all, bare), before = bare;
        bare = polygon_set_difference(before, all);
        list_clear(corners);
        if (COVER_PATCHES[cover] < PATCH_KIND_COUNT)
            polygon_set_triangulate(shown, &corners);
        for (int i = 0; i < arrlen(corners); i += 3)
            capture_ground(capture, COVER_PATCHES[cover], corners + i, 3);
    }
    polygon_set_free(bare);
    arrfree(corners);
    arrfree(cells);
}

// ---- Signs

// At the kerb, by the stop line of an arm's arriving lanes.
static SceneSign sign_for(const Capture *capture, const Road *road, const Junction *junction,
                          const JunctionArm *arm)
{
    static const SignKind KINDS[] = {
        [ENTRY_GIVE_WAY] = SIGN_GIVE_WAY, [ENTRY_STOP] = SIGN_STOP, [ENTRY_SIGNAL] = SIGN_LIGHT};
    bool reversed = arm->road.reversed, on_left = capture->scene.keeps_left;
    Pose line =
        polyline_pose(road->points, reversed ? road->length - arm->stop_line : arm->stop_line);
    line.heading += reversed ? 0 : M_PI;
    line.position =
        vec2_sub(pose_point(line, 0, (on_left ? -1 : 1) * road->width / 2), capture->origin);
    SceneSign sign = scene_sign_new(KINDS[arm->entry], line);
    sign.stop_line_length =
        road->width * road->lanes[!reversed] / (road->lanes[0] + road->lanes[1]);
    sign.on_left = on_left;
    if (sign.kind == SIGN_LIGHT) {
        SignalCycle cycle = signal_cycle(signal_phase(junction, arm), capture->start);
        sign.green = cycle.green;
        sign.yellow = cycle.yellow;
        sign.red = cycle.red;
        sign.offset = cycle.elapsed;
    }
    return sign;
}

static bool needs_sign(const World *world, const Road *road, const JunctionArm *arm)
{
    if (arm->entry == ENTRY_FREE || arm->is_link || road->lanes[!arm->road.reversed] == 0)
        return false;
    return arm->entry == ENTRY_SIGNAL || !(is_classic(world) || road_is_minor(road));
}

// The scene shapes its junctions afresh, so a sign moves to where the editor would put it. False if
// its arm has no such place.
static bool move_to_approach(SceneSign *sign, const StreetLayout *layout)
{
    const Approach *nearest = NULL;
    double least = SIGN_SHIFT;
    list_each (approach, layout->approaches) {
        double distance = vec2_distance(approach->pose.position, sign->pose.position);
        if (distance < least &&
            fabs(angle_between(approach->pose.heading, sign->pose.heading)) < SAME_ARM) {
            least = distance;
            nearest = approach;
        }
    }
    if (nearest) {
        sign->pose = nearest->pose;
        sign->stop_line_length = nearest->stop_line_length;
    }
    return nearest != NULL;
}

// A light by a crash stays where the drivers stopped for it.
static void add_signs(Capture *capture, World *world)
{
    StreetLayout layout = street_layout_new(&capture->scene);
    FeatureId *ids = NULL;
    world_find_junctions(world, capture->area, &ids);
    list_each (id, ids) {
        const Junction *junction = world_junction(world, *id);
        bool is_level = is_on_level(capture, junction->position, junction->height);
        if (capture->clip && !is_level)
            continue;
        list_each (arm, junction->arms) {
            const Road *road = world_road(world, arm->road.id);
            if (!needs_sign(world, road, arm))
                continue;
            SceneSign sign = sign_for(capture, road, junction, arm);
            bool can_stay = sign.kind == SIGN_LIGHT && is_level &&
                            aabb_distance(bounds_of(capture),
                                          vec2_add(sign.pose.position, capture->origin)) == 0;
            if ((can_stay && capture->clip) || move_to_approach(&sign, &layout) || can_stay)
                arrput(capture->scene.signs, sign);
        }
    }
    arrfree(ids);
    street_layout_free(&layout);
}

void world_capture_setting(Capture *capture, World *world)
{
    capture->terrain = world_surface(world);
    capture->scene.keeps_left = world_source(world)->keeps_left;
    capture->scene.credit = g_strdup(world_source(world)->credit);
    add_roads(capture, world);
    add_blocks(capture, world);
    add_cover(capture, world);
    add_signs(capture, world);
}

// ---- A place

// Each is taken whole if any piece of it is in the area.
static void add_buildings(Capture *capture, World *world)
{
    Solid *solids = NULL;
    world_find_solids(world, aabb_grow(capture->area, BUILDING_REACH), &solids);
    for (int first = 0, count = 0; first < arrlen(solids); first += count) {
        count = building_piece_count(solids, first);
        bool is_inside = false;
        for (int piece = first; piece < first + count; piece++)
            is_inside |= aabb_touches(solids[piece].box, capture->area);
        if (is_inside && solids[first].kind == SOLID_BUILDING)
            capture_solids(capture, (Solids){solids + first, (size_t)count});
    }
    arrfree(solids);
}

Scene world_capture_place(World *world, const Place *place)
{
    Capture capture = {
        .scene = scene_new(), .level = place->height, .origin = place->centre, .area = place->area};
    world_capture_setting(&capture, world);
    add_buildings(&capture, world);
    g_free(capture.scene.title);
    capture.scene.title = g_strdup(place->title);
    capture.scene.notes.place = *place->title ? g_strdup(place->title) : NULL;
    capture.scene.view.has_centre = true;
    capture.scene.view.scale =
        OPENING.points / (fmax(place->span, OPENING.min_span) + OPENING.arms);
    return capture.scene;
}
