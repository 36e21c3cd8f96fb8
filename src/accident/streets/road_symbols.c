#include "accident/streets/road_symbols.h"

#include "accident/streets/road_graph.h"
#include "core/geometry/polyline.h"
#include "core/list.h"

#define MAX_PIECES 20000 // only a scene far larger than any town has more

static const struct {
    double spacing;  // metres between rows
    double min_room; // metres of clear road for one row
    int max_rows;    // on one road
} ARROWS = {.spacing = 28, .min_room = 8, .max_rows = 40};

// Metres.
static const struct {
    double setback; // of its base from the line
    double length, half_width;
    double min_line; // a shorter line has no triangle
} TRIANGLE = {.setback = 1.6, .length = 3.6, .half_width = 0.8, .min_line = 2.5};

static const struct {
    double min_cosine;                      // of the angle between the two roads
    double period, dash, half_width, reach; // metres
} MERGE = {.min_cosine = 0.9, .period = 2, .dash = 1, .half_width = 0.13, .reach = 160};

// The corners run clockwise, in metres to the right of a pose and ahead of it.
static void add_shape(TarmacPiece **pieces, Pose pose, const Vec2 *corners, int count)
{
    TarmacPiece piece = {.count = count, .rank = TARMAC_RANKS - 1, .paint.all_over = true};
    for (int i = 0; i < count; i++)
        piece.corners[i].position = pose_point(pose, corners[i].z, corners[i].x);
    if (arrlen(*pieces) < MAX_PIECES)
        arrput(*pieces, piece);
}

static void add_arrows(TarmacPiece **pieces, const Tile *graph, const Road *road)
{
    static const Vec2 SHAFT[] = {{-0.14, -2}, {-0.14, 0.45}, {0.14, 0.45}, {0.14, -2}};
    static const Vec2 HEAD[] = {{-0.55, 0.4}, {0, 2}, {0.55, 0.4}};
    Interval clear = graph_road_clear_part(graph, road);
    double room = clear.leave - clear.enter;
    int rows =
        room < ARROWS.min_room ? 0 : (int)clamp(round(room / ARROWS.spacing), 1, ARROWS.max_rows);
    for (int row = 0; row < rows; row++) {
        Pose centre = polyline_pose(road->points, clear.enter + room * (row + 0.5) / rows);
        for (int lane = 0; lane < road->lanes[0]; lane++) {
            double right = (lane + 0.5) * road->lane_width - road->width / 2;
            Pose pose = {pose_point(centre, 0, right), centre.heading};
            add_shape(pieces, pose, SHAFT, G_N_ELEMENTS(SHAFT));
            add_shape(pieces, pose, HEAD, G_N_ELEMENTS(HEAD));
        }
    }
}

// It is hollow, and points at the driver.
static void add_triangle(TarmacPiece **pieces, const SceneSign *sign)
{
    const Vec2 outer[] = {
        {-TRIANGLE.half_width, 0}, {TRIANGLE.half_width, 0}, {0, -TRIANGLE.length}};
    const Vec2 middle = {0, -TRIANGLE.length / 3};
    const double hollow = 0.62; // of its size
    Pose pose = {vec2_lerp(sign->pose.position, scene_sign_line_end(sign), 0.55),
                 sign->pose.heading};
    pose.position = pose_point(pose, -TRIANGLE.setback, 0);
    for (int i = 0; i < 3; i++) {
        Vec2 from = outer[i], to = outer[(i + 1) % 3];
        add_shape(
            pieces, pose,
            (Vec2[]){from, to, vec2_lerp(middle, to, hollow), vec2_lerp(middle, from, hollow)}, 4);
    }
}

// Along the edge of a carriageway, wherever a slip road's tarmac lies beyond it.
static void add_merge_line(TarmacPiece **pieces, const Road *carriageway, bool reversed,
                           const Road *slip)
{
    const Vec2 dash[] = {{-MERGE.half_width, 0},
                         {-MERGE.half_width, MERGE.dash},
                         {MERGE.half_width, MERGE.dash},
                         {MERGE.half_width, 0}};
    for (int i = 0; i * MERGE.period < fmin(carriageway->length, MERGE.reach); i++) {
        double along = reversed ? carriageway->length - i * MERGE.period : i * MERGE.period;
        Pose centre = polyline_pose(carriageway->points, along);
        for (int side = -1; side <= 1; side += 2) {
            Vec2 edge = pose_point(centre, 0, side * carriageway->width / 2);
            Vec2 beyond =
                pose_point(centre, 0, side * (carriageway->width / 2 + 2 * MERGE.half_width));
            if (polyline_distance(slip->points, beyond) < slip->width / 2)
                add_shape(pieces, (Pose){edge, centre.heading}, dash, G_N_ELEMENTS(dash));
        }
    }
}

static void add_merge_lines(TarmacPiece **pieces, const Tile *graph, const Junction *junction)
{
    list_each (arm, junction->arms) {
        list_each (other, junction->arms) {
            const Road *road = tile_road(graph, arm->road.id),
                       *slip = tile_road(graph, other->road.id);
            if (graph_road_is_one_way(road) && graph_road_is_one_way(slip) && !road->roundabout &&
                !slip->roundabout && slip->width < road->width &&
                arm->road.reversed == other->road.reversed &&
                vec2_dot(arm->direction, other->direction) > MERGE.min_cosine)
                add_merge_line(pieces, road, arm->road.reversed, slip);
        }
    }
}

TarmacPiece *road_symbols_new(const Tile *graph, const SceneSign *signs)
{
    TarmacPiece *pieces = NULL;
    list_each (sign, signs)
        if (sign->kind == SIGN_GIVE_WAY && sign->stop_line_length >= TRIANGLE.min_line)
            add_triangle(&pieces, sign);
    list_each (road, graph->roads)
        if (graph_road_is_one_way(road) && arrlen(pieces) < MAX_PIECES)
            add_arrows(&pieces, graph, road);
    list_each (junction, graph->junctions)
        if (arrlen(junction->arms) == 3 && arrlen(pieces) < MAX_PIECES)
            add_merge_lines(&pieces, graph, junction);
    return pieces;
}
