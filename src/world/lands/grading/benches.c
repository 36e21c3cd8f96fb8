#include "world/lands/grading/benches.h"

#include <glib.h>

#include "core/list.h"
#include "world/lands/roads/plateaus.h"
#include "world/model/road_surface.h"

#define CORNER_BULGE 1.3 // metres of tarmac, round the corner of a kerb
#define MOST_FOLDS 2.0   // in a road, that are allowed for within one triangle

// The furthest that the corners of a triangle lie apart, across a direction.
static double lattice_pad(Vec2 direction)
{
    Vec2 across = vec2_right(direction);
    return TERRAIN_STEP * fmax(fmax(fabs(across.x), fabs(across.z)), fabs(across.x + across.z));
}

static Bench bench_of(const Road *road, Vec2 start, Vec2 direction, double length)
{
    double half_width = road_half_width(road);
    return (Bench){start,
                   direction,
                   (float)length,
                   .half_widths = {(float)(half_width + road->pavements[0]),
                                   (float)(half_width + road->pavements[1])},
                   .pad = (float)lattice_pad(direction),
                   .is_town = !road_is_rural(road)};
}

// The tangent of half the turn between two unit vectors, up to a right angle.
static double half_turn(Vec2 before, Vec2 after)
{
    double sine = vec2_cross(before, after), cosine = vec2_dot(before, after);
    return cosine > 0 ? sine / (1 + cosine) : sine < 0 ? -1 : 1;
}

static Vec2 piece_direction(const Road *road, ptrdiff_t piece)
{
    piece = CLAMP(piece, 0, arrlen(road->points) - 2);
    return vec2_unit(vec2_sub(road->points[piece + 1], road->points[piece]));
}

// The fill runs on under the end of a bridge, so that the lattice holds up all of the road.
static void add_abutment(Bench **benches, Bench deck, int end)
{
    float share = fminf((float)LATTICE_REACH / deck.length, 1);
    deck.heights[!end] = deck.heights[end] + share * (deck.heights[!end] - deck.heights[end]);
    if (end)
        deck.start = vec2_add_scaled(deck.start, deck.direction, (1 - share) * deck.length);
    deck.length *= share;
    deck.is_bridge = false;
    arrput(*benches, deck);
}

// Of the ground at one of a road's points. Flat triangles cut across a sag, and across the twisted
// surface of a bend on a slope, so it sinks by as much as they could rise.
static double bed_height(const Road *road, int point)
{
    if (point == 0 || point == arrlen(road->points) - 1)
        return road->heights[point] - BENCH_SINK;
    const Vec2 *at = &road->points[point];
    const double *height = &road->heights[point];
    double lengths[] = {vec2_distance(at[-1], *at), vec2_distance(*at, at[1])};
    double grades[] = {(*height - height[-1]) / lengths[0], (height[1] - *height) / lengths[1]};
    double turn =
        2 * fabs(half_turn(piece_direction(road, point - 1), piece_direction(road, point)));
    double fold = fmax(grades[1] - grades[0], 0) + turn * fmax(fabs(grades[0]), fabs(grades[1]));
    double crowding = clamp(LATTICE_REACH / 2 / fmin(lengths[0], lengths[1]), 1, MOST_FOLDS);
    return *height - BENCH_SINK - fold * crowding * LATTICE_REACH / 4;
}

static void add_road(Bench **benches, const Road *road)
{
    for (int i = 0; i + 1 < arrlen(road->points); i++) {
        Vec2 direction = piece_direction(road, i);
        double length = vec2_distance(road->points[i], road->points[i + 1]);
        double turns[] = {half_turn(piece_direction(road, i - 1), direction),
                          half_turn(direction, piece_direction(road, i + 1))};
        Bench bench = bench_of(road, road->points[i], direction, length);
        for (int end = 0; end < 2; end++) {
            bench.heights[end] = (float)bed_height(road, i + end);
            bench.mitres[end] = (float)(end ? turns[1] : -turns[0]);
        }
        bench.is_bridge = road_is_bridge(road, i);
        arrput(*benches, bench);
        for (int end = 0; end < 2 && bench.is_bridge; end++)
            if (!road_is_bridge(road, end ? i + 1 : i - 1))
                add_abutment(benches, bench, end);
    }
}

static void add_level_bench(Bench **benches, Bench bench, double height, double half_width)
{
    bench.is_junction = true;
    for (int i = 0; i < 2; i++) {
        bench.heights[i] = (float)(height - BENCH_SINK);
        bench.half_widths[i] = (float)half_width;
    }
    arrput(*benches, bench);
}

static void add_turning_circle(Bench **benches, const Junction *junction, const Road *road)
{
    Bench bench = {junction->position, .pad = (float)LATTICE_REACH, .is_town = !road_is_rural(road),
                   .is_round = true};
    add_level_bench(benches, bench, junction->height, road_outer_radius(road));
}

// A level bench along one road, which runs back far enough to fill the wedge behind it.
static void add_plateau(Bench **benches, const Tile *tile, const Junction *junction,
                        const RoadExit *exits, const RoadExit *own)
{
    const Road *road = &tile->roads[own->road];
    double half_width = road_outer_half_width(road), pavement = half_width - road_half_width(road);
    double turn = 1, bulge = 0;
    list_each (other, exits) {
        turn = fmin(turn, fabs(half_turn(vec2_scale(other->direction, -1), own->direction)));
        if (road_exits_are_in_line(own, other))
            bulge = fmax(bulge, road_half_width(&tile->roads[other->road]) - road_half_width(road));
        else if (other != own)
            bulge = fmax(bulge, CORNER_BULGE - pavement / 2);
    }
    double behind = fmax(turn * (half_width + LATTICE_REACH), LATTICE_REACH);
    Bench bench = bench_of(road, vec2_add_scaled(junction->position, own->direction, -behind),
                           own->direction, behind + plateau_length(tile, junction, exits, own));
    add_level_bench(benches, bench, junction->height, half_width + bulge);
}

Bench *benches_new(const Tile *tile)
{
    Bench *benches = NULL;
    list_each (road, tile->roads)
        add_road(&benches, road);
    RoadExit **exits = road_exits_new(tile);
    for (ptrdiff_t i = 0; i < arrlen(exits); i++) {
        list_each (own, exits[i]) {
            if (arrlen(exits[i]) == 1)
                add_turning_circle(&benches, &tile->junctions[i], &tile->roads[own->road]);
            else
                add_plateau(&benches, tile, &tile->junctions[i], exits[i], own);
        }
    }
    road_exits_free(exits);
    list_shrink(benches);
    return benches;
}
