#include "accident/scene/building_edit.h"

#include "core/list.h"

#define MAX_TRIED_PIECES 16 // whose walls a frame may lie along
#define TIGHTER 0.99        // the fraction of a frame's area under which another replaces it
#define ROUNDING 1e-6       // metres
#define MIN_EDGE 1e-6       // metres, of an outline
#define MAX_DENT 0.002      // metres by which an outline may fall short of convex

int building_first_piece(const Solid *solids, int piece)
{
    while (piece > 0 && solids[piece].kind == SOLID_BUILDING_PART)
        piece--;
    return piece;
}

int building_piece_count(const Solid *solids, int first)
{
    int count = 1;
    while (first + count < arrlen(solids) && solids[first + count].kind == SOLID_BUILDING_PART)
        count++;
    return count;
}

// Every corner must be to the right of every edge, or in line with it.
bool building_outline_is_valid(const ConvexPolygon *outline)
{
    const Vec2 *corners = outline->corners;
    for (int edge = 0; edge < outline->count; edge++) {
        Vec2 along = vec2_sub(corners[(edge + 1) % outline->count], corners[edge]);
        for (int i = 0; i < outline->count; i++)
            if (vec2_length(along) < MIN_EDGE ||
                vec2_cross(vec2_unit(along), vec2_sub(corners[i], corners[edge])) < -MAX_DENT)
                return false;
    }
    return polygon_area(corners, outline->count) > 0;
}

// In metres to the right of a frame's centre, and behind it.
static Vec2 point_in_frame(Obb frame, Vec2 point)
{
    Vec2 offset = vec2_sub(point, frame.centre);
    return (Vec2){vec2_cross(frame.forward, offset), -vec2_dot(frame.forward, offset)};
}

static Vec2 point_on_ground(Obb frame, Vec2 point)
{
    return vec2_add_scaled(vec2_add_scaled(frame.centre, vec2_right(frame.forward), point.x),
                           frame.forward, -point.z);
}

static Obb frame_facing(const Solid *pieces, int count, Vec2 forward)
{
    Obb frame = {.centre = aabb_centre(pieces->box), .forward = forward};
    Aabb extent = AABB_EMPTY;
    for (const Solid *piece = pieces; piece < pieces + count; piece++) {
        ConvexPolygon outline = solid_footprint(piece);
        for (int i = 0; i < outline.count; i++)
            extent = aabb_union(extent, aabb_around(point_in_frame(frame, outline.corners[i]), 0));
    }
    return (Obb){.centre = point_on_ground(frame, aabb_centre(extent)),
                 .forward = forward,
                 .half_length = aabb_size(extent).z / 2,
                 .half_width = aabb_size(extent).x / 2};
}

// The earliest wall wins a tie, so a rectangle keeps its heading with no need to store one.
Obb building_frame(const Solid *solids, int first)
{
    int count = building_piece_count(solids, first);
    Obb best = {.half_length = INFINITY, .half_width = INFINITY};
    for (int piece = first; piece < first + MIN(count, MAX_TRIED_PIECES); piece++) {
        ConvexPolygon outline = solid_footprint(&solids[piece]);
        for (int wall = 0; wall < outline.count; wall++) {
            Obb frame = frame_facing(&solids[first], count,
                                     polygon_normal(outline.corners, outline.count, wall));
            if (frame.half_length * frame.half_width < TIGHTER * best.half_length * best.half_width)
                best = frame;
        }
    }
    return best;
}

bool building_can_turn(const Solid *first)
{
    return first->kind == SOLID_BUILDING || !solid_is_box(first);
}

static bool is_box(const ConvexPolygon *outline, Aabb bounds)
{
    ConvexPolygon box = convex_from_aabb(bounds);
    bool matches = outline->count == box.count;
    for (int i = 0; i < box.count && matches; i++)
        matches = vec2_within(outline->corners[i], box.corners[i], ROUNDING);
    return matches;
}

// A map's outline may have a slight dent, which a stretch deepens.
static void flatten_dents(ConvexPolygon *outline)
{
    for (int i = 0; i < outline->count; i++) {
        Vec2 from = outline->corners[loop_index(i - 1, outline->count)];
        Vec2 to = outline->corners[loop_index(i + 1, outline->count)];
        Vec2 *corner = &outline->corners[i];
        if (vec2_cross(vec2_sub(to, from), vec2_sub(*corner, from)) > 0)
            *corner = vec2_lerp(from, to, segment_nearest(from, to, *corner));
    }
}

static bool refit(Solid *piece, Obb from, Obb to, bool may_be_box)
{
    ConvexPolygon outline = solid_footprint(piece);
    for (int i = 0; i < outline.count; i++) {
        Vec2 point = point_in_frame(from, outline.corners[i]);
        outline.corners[i] =
            point_on_ground(to, (Vec2){point.x * to.half_width / from.half_width,
                                       point.z * to.half_length / from.half_length});
        if (!scene_position_is_valid(outline.corners[i]))
            return false;
    }
    if (!building_outline_is_valid(&outline))
        flatten_dents(&outline);
    if (!building_outline_is_valid(&outline))
        return false;
    piece->box = points_bounds(outline.corners, outline.count);
    piece->footprint = may_be_box && is_box(&outline, piece->box) ? (ConvexPolygon){0} : outline;
    return true;
}

bool edit_place_building(Scene *scene, int first, Obb frame)
{
    int count = building_piece_count(scene->buildings, first);
    Obb before = building_frame(scene->buildings, first);
    g_autofree Solid *pieces = g_memdup2(&scene->buildings[first], (size_t)count * sizeof *pieces);
    for (int i = 0; i < count; i++) {
        bool is_whole_building = count == 1 && pieces->kind == SOLID_BUILDING;
        if (!refit(&pieces[i], before, frame, is_whole_building || solid_is_box(&pieces[i])))
            return false;
    }
    memcpy(&scene->buildings[first], pieces, (size_t)count * sizeof *pieces);
    return true;
}

void edit_set_building_height(Scene *scene, int first, double height)
{
    Solid *pieces = &scene->buildings[first];
    for (int i = building_piece_count(scene->buildings, first) - 1; i >= 0; i--)
        if (pieces[i].height == pieces->height)
            pieces[i].height = height;
}

void edit_remove_building(Scene *scene, int first)
{
    size_t count = (size_t)building_piece_count(scene->buildings, first);
    arrdeln(scene->buildings, (size_t)first, count);
}
