#include "accident/streets/street_layout.h"

#include "accident/streets/road_graph.h"
#include "accident/streets/road_symbols.h"
#include "core/geometry/polyline.h"
#include "core/list.h"
#include "world/streets/street_planner.h"

#define SIGN_SETBACK 8.0  // metres from the edge of a junction: just behind its zebra
#define SQUARE_SIDE 128.0 // metres
#define SQUARES_KEPT 768  // more than the largest area has

static const struct {
    double finest;    // metres from a chord to its curve
    double per_point; // metres for each control point, so that a huge scene is coarser
} TOLERANCE = {.finest = 0.01, .per_point = 2e-6};

// With no zebra, a line lies in the mouth of the junction. Metres.
static const struct {
    double setback; // from the edge of the junction
    double flare;   // by which the rounded kerb has widened the road there
} MOUTH = {.setback = 1.3, .flare = 0.7};

static double tolerance_for(const Scene *scene)
{
    double points = 0;
    list_each (road, scene->roads)
        points += (double)arrlen(road->points);
    return fmax(TOLERANCE.finest, TOLERANCE.per_point * points);
}

static Aabb bounds_of(const SampledRoad *road)
{
    Aabb bounds = aabb_around(road->samples[0].position, 0);
    list_each (sample, road->samples)
        bounds = aabb_union(bounds, aabb_around(sample->position, 0));
    return aabb_grow(bounds, road->width / 2 + SCENE_PAVEMENT_WIDTH);
}

// Appends an approach for each incoming arm that is long enough and is not part of a roundabout.
static void add_approaches(StreetLayout *layout, const Junction *junction)
{
    list_each (arm, junction->arms) {
        const Road *road = tile_road(&layout->graph, arm->road.id);
        bool in_mouth = layout->roads[layout->sources[road->id.number]].omits_crossings;
        bool one_way = graph_road_is_one_way(road);
        double along = arm->setback + (in_mouth ? MOUTH.setback : SIGN_SETBACK);
        if (arm->is_link || along > road->length || road->roundabout ||
            (one_way && !arm->road.reversed))
            continue;
        Pose pose = polyline_pose(road->points, arm->road.reversed ? road->length - along : along);
        pose.heading = angle_between(0, pose.heading + !arm->road.reversed * M_PI);
        double kerb = road->width / 2 + (in_mouth ? MOUTH.flare : 0);
        pose.position = pose_point(pose, 0, street_layout_side(layout) * kerb);
        double line_length = fmin(one_way ? 2 * kerb : kerb, SCENE_MAX_SIZE);
        arrput(layout->approaches, ((Approach){pose, line_length}));
    }
}

static void add_stop_line(StreetLayout *layout, const SceneSign *sign)
{
    Vec2 end = scene_sign_line_end(sign);
    if (vec2_distance(sign->pose.position, end) == 0)
        return;
    TarmacPiece line = street_stop_line(sign->pose.position, end);
    if (sign->kind == SIGN_GIVE_WAY)
        line.paint.stop_line = STOP_LINE_DASHED;
    arrput(layout->stop_lines, line);
}

static void free_square(void *value)
{
    StreetSquare *square = value;
    arrfree(square->pavements);
    arrfree(square->tarmac);
    arrfree(square->stripes);
    g_free(square);
}

StreetLayout street_layout_new(const Scene *scene)
{
    StreetLayout layout = {.keeps_left = scene->keeps_left,
                           .names = g_string_chunk_new(256),
                           .squares = cache_new(SQUARES_KEPT, free_square)};
    double tolerance = tolerance_for(scene);
    list_each (road, scene->roads)
        arrput(layout.roads, sampled_road_new(road, tolerance));
    list_each (road, layout.roads)
        if (road->name)
            road->name = g_string_chunk_insert_const(layout.names, road->name);

    for (PatchKind kind = 0; kind < PATCH_KIND_COUNT; kind++)
        list_each (patch, scene->patches)
            if (patch->kind == kind)
                arrput(layout.patches, *patch);

    layout.graph = road_graph_new(layout.roads, &layout.sources);
    list_each (junction, layout.graph.junctions)
        if (arrlen(junction->arms) > 2)
            add_approaches(&layout, junction);
    list_each (sign, scene->signs)
        add_stop_line(&layout, sign);
    layout.symbols = road_symbols_new(&layout.graph, scene->signs);
    list_each (road, layout.roads)
        road->bounds = bounds_of(road);
    return layout;
}

void street_layout_free(StreetLayout *layout)
{
    list_each (road, layout->roads)
        arrfree(road->samples);
    arrfree(layout->roads);
    arrfree(layout->patches);
    arrfree(layout->approaches);
    arrfree(layout->stop_lines);
    arrfree(layout->symbols);
    arrfree(layout->sources);
    tile_free(&layout->graph);
    g_clear_pointer(&layout->names, g_string_chunk_free);
    g_clear_pointer(&layout->squares, cache_free);
}

// The city gives a road one row of arrows, and none on a bend. A scene has its own.
static void remove_arrows(TarmacPiece *pieces)
{
    size_t kept = 0;
    list_each (piece, pieces)
        if (!piece->paint.all_over)
            pieces[kept++] = *piece;
    if (pieces)
        arrsetlen(pieces, kept);
}

static void add_pieces_within(StreetPlan *plan, const TarmacPiece *pieces, Aabb area)
{
    list_each (piece, pieces)
        if (aabb_owns(area, piece->corners[0].position))
            arrput(plan->tarmac, *piece);
}

StreetPlan street_layout_plan(const StreetLayout *layout, Aabb area, StreetDetail detail)
{
    StreetRoad *roads = NULL;
    street_roads_in_tile(&layout->graph, area, &roads);
    PaintCustoms customs = {.keeps_left = layout->keeps_left,
                            .white_centre_lines = layout->keeps_left};
    StreetPlan plan = street_plan_new(roads, area, detail, customs);
    arrfree(roads);
    remove_arrows(plan.tarmac);
    add_pieces_within(&plan, layout->stop_lines, area);
    if (detail >= STREETS_PAINTED)
        add_pieces_within(&plan, layout->symbols, area);
    return plan;
}

static void square_add(StreetSquare *square, ConvexPolygon **list, ConvexPolygon outline)
{
    arrput(*list, outline);
    square->bounds = aabb_union(square->bounds, points_bounds(outline.corners, outline.count));
}

static StreetSquare *square_new(const StreetLayout *layout, CacheKey key)
{
    Vec2 corner = {key.x * SQUARE_SIDE, key.z * SQUARE_SIDE};
    Aabb area = {corner, {corner.x + SQUARE_SIDE, corner.z + SQUARE_SIDE}};
    StreetPlan plan = street_layout_plan(layout, area, STREETS_KERBED);
    StreetSquare *square = g_new(StreetSquare, 1);
    *square = (StreetSquare){.bounds = AABB_EMPTY};
    list_each (piece, plan.pavements)
        square_add(square, &square->pavements,
                   (ConvexPolygon){{piece->kerb[1].position, piece->kerb[0].position,
                                    piece->back[0], piece->back[1]},
                                   4});
    list_each (piece, plan.tarmac) {
        ConvexPolygon outline = {.count = piece->count};
        for (int i = 0; i < piece->count; i++)
            outline.corners[i] = piece->corners[i].position;
        square_add(square, &square->tarmac, outline);
        street_stripes(piece, &square->stripes);
    }
    street_plan_free(&plan);
    return square;
}

const StreetSquare **street_layout_squares(const StreetLayout *layout, Aabb area)
{
    const StreetSquare **shown = NULL;
    Aabb reach = aabb_grow(area, STREET_MARGIN);
    for (int x = (int)floor(reach.min.x / SQUARE_SIDE);
         layout->roads && x * SQUARE_SIDE < reach.max.x; x++) {
        for (int z = (int)floor(reach.min.z / SQUARE_SIDE); z * SQUARE_SIDE < reach.max.z; z++) {
            CacheKey key = {x, z};
            StreetSquare *square = cache_find(layout->squares, key);
            if (!square)
                square = cache_add(layout->squares, key, square_new(layout, key));
            if (aabb_touches(square->bounds, area))
                arrput(shown, square);
        }
    }
    return shown;
}

const Approach *street_layout_nearest_approach(const StreetLayout *layout, Vec2 point, double range)
{
    const Approach *nearest = NULL;
    list_each (approach, layout->approaches) {
        double gap = vec2_distance(approach->pose.position, point);
        if (gap <= range) {
            range = gap;
            nearest = approach;
        }
    }
    return nearest;
}

static bool road_contains(const SampledRoad *road, Vec2 point)
{
    for (const RoadSample *from = road->samples; from < &arrlast(road->samples); from++) {
        double fraction = segment_nearest(from[0].position, from[1].position, point);
        Vec2 nearest = vec2_lerp(from[0].position, from[1].position, fraction);
        if (vec2_distance(nearest, point) > road->width / 2)
            continue;
        double along =
            sampled_road_project(road, point, lerp(from[0].distance, from[1].distance, fraction));
        if (road->is_roundabout ||
            (along >= sampled_road_end(road, -1) && along <= sampled_road_end(road, 1)))
            return true;
    }
    return false;
}

bool street_layout_is_on_road(const StreetLayout *layout, Vec2 point)
{
    list_each (road, layout->roads)
        if (aabb_distance(road->bounds, point) == 0 && road_contains(road, point))
            return true;
    return false;
}

int street_layout_roundabout_at(const StreetLayout *layout, Vec2 point)
{
    list_each (road, layout->roads)
        if (road->is_roundabout && aabb_distance(road->bounds, point) == 0 &&
            road_contains(road, point))
            return (int)(road - layout->roads);
    return SCENE_NONE;
}

static Pose nearest_lane_on_chord(const SampledRoad *road, const RoadSample *from, Vec2 point,
                                  int side)
{
    double fraction = segment_nearest(from[0].position, from[1].position, point);
    RoadSample sample = sampled_road_at(road, lerp(from[0].distance, from[1].distance, fraction));
    double right = vec2_dot(vec2_sub(point, sample.position), sample.right);
    double lanes = sampled_road_lane_count(road), lane_width = road->width / lanes;
    double lane = clamp(floor(right / lane_width + lanes / 2), 0, lanes - 1); // from the left
    double offset = (lane + 0.5 - lanes / 2) * lane_width;
    double direction = road->one_way ? 1 : copysign(1, side * offset);
    return (Pose){sample_beside(sample, offset),
                  vec2_heading(vec2_scale(sample_forward(sample), direction))};
}

bool street_layout_nearest_lane(const StreetLayout *layout, Vec2 point, double range, Pose *lane)
{
    bool found = false;
    int ring = street_layout_roundabout_at(layout, point);
    list_each (road, layout->roads) {
        if (aabb_distance(road->bounds, point) > range ||
            (ring != SCENE_NONE && road != &layout->roads[ring]))
            continue;
        for (const RoadSample *from = road->samples; from < &arrlast(road->samples); from++) {
            Pose pose = nearest_lane_on_chord(road, from, point, street_layout_side(layout));
            double gap = vec2_distance(pose.position, point);
            if (gap <= range) {
                range = gap;
                *lane = pose;
                found = true;
            }
        }
    }
    return found;
}
