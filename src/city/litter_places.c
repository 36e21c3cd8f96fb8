#include "city/litter_places.h"

#include <glib.h>

#include "core/list.h"
#include "world/block.h"
#include "world/stream.h"

// Metres.
#define ELBOW_ROOM 0.1
#define CLEAR_CORNER 10.0 // where people would cross
#define BY_KERB 0.9
#define BY_WALL 4.3
#define CONE_SPACING 2.2
#define PIN_SPACING 0.9
#define FROM_CENTRE 8.5 // of a square

// The cones that tempt a player at the start. Metres, ahead of it and from its lane.
static const struct {
    double from, to, aside, from_kerb;
    double row, gap;
} LURE = {4, 85, 16, 3, 17, 6};

// Chances in a hundred, for each side of a block.
static const struct {
    int bins, deliveries, repairs;
    LitterKind delivered;
} HABITS[] = {
    [DISTRICT_TOWERS] = {80, 25, 20, LITTER_CRATE},  [DISTRICT_SHOPS] = {80, 70, 12, LITTER_CRATE},
    [DISTRICT_HOUSES] = {20, 70, 6, LITTER_BIN},     [DISTRICT_WORKS] = {10, 85, 30, LITTER_BARREL},
    [DISTRICT_PARK] = {70, 0, 0, LITTER_CRATE},      [DISTRICT_SQUARE] = {70, 40, 10, LITTER_CRATE},
    [DISTRICT_LANDMARK] = {70, 0, 10, LITTER_CRATE},
};

typedef struct {
    const Block *block;
    const Parcel *parcel;
    Random random;
    LitterPiece **pieces;
    size_t first; // of this block's
} Site;

static bool has_room(const Site *site, Vec2 position, double radius)
{
    for (size_t i = site->first; i < arrlenu(*site->pieces); i++) {
        const LitterPiece *other = &(*site->pieces)[i];
        if (vec2_distance(other->now.pose.position, position) <
            radius + LITTER_SPECS[other->kind].foot_radius)
            return false;
    }
    return parcel_has_room(site->parcel, rect_covering(aabb_around(position, radius)));
}

static void stand(Site *site, LitterKind kind, Vec2 position)
{
    const LitterSpec *spec = &LITTER_SPECS[kind];
    Attitude upright = {{position, random_real(&site->random, 0, TAU)}, spec->centre};
    if (has_room(site, position, spec->foot_radius + ELBOW_ROOM))
        arrput(*site->pieces,
               ((LitterPiece){kind, upright, upright, rect_box(site->block->kerb), true}));
}

// Like skittles, with the first at the pose and the rest beyond it.
static void stand_pins(Site *site, Pose pose, int rows)
{
    for (int row = 0; row < rows; row++)
        for (int pin = 0; pin <= row; pin++)
            stand(site, LITTER_CONE,
                  pose_point(pose, row * PIN_SPACING, (pin - row / 2.0) * PIN_SPACING));
}

// A straight run of kerb. The pose is at its middle, and has the block on its right.
typedef struct {
    Pose pose;
    double reach; // metres either way
} Kerb;

static Kerb kerb_of(const Block *block, Direction side)
{
    Direction along = direction_turned(side, 1);
    return (Kerb){
        {aabb_centre(rect_box(rect_strip(block->kerb, side, 0))), direction_heading(along)},
        to_metres(rect_length(block->kerb, direction_axis(along))) / 2 - CLEAR_CORNER};
}

static void stand_row(Site *site, Kerb kerb, LitterKind kind, int count, double from_kerb)
{
    double spacing = kind == LITTER_CONE ? CONE_SPACING : 2.7 * LITTER_SPECS[kind].foot_radius;
    double first = random_real(&site->random, -kerb.reach, kerb.reach - count * spacing);
    for (int i = 0; i < count; i++)
        stand(site, kind, pose_point(kerb.pose, first + i * spacing, from_kerb));
}

static void furnish_pavement(Site *site, Kerb kerb)
{
    District district = site->block->district;
    if (random_chance(&site->random, HABITS[district].bins))
        stand_row(site, kerb, LITTER_BIN, 1, BY_KERB);
    if (random_chance(&site->random, HABITS[district].deliveries))
        stand_row(site, kerb, HABITS[district].delivered, random_int(&site->random, 2, 3), BY_WALL);
    if (random_chance(&site->random, HABITS[district].repairs))
        stand_row(site, kerb, LITTER_CONE, 4, BY_KERB / 2);
}

// Down the middle of the pavement, where a car has a clear run at them.
static void lay_lure(Site *site, Kerb kerb, Pose start)
{
    Vec2 forward = vec2_from_heading(start.heading);
    if (fabs(vec2_dot(forward, vec2_from_heading(kerb.pose.heading))) < 0.5)
        return;
    int each_way = (int)((kerb.reach + CLEAR_CORNER / 2) / CONE_SPACING);
    for (int i = -each_way; i <= each_way; i++) {
        Vec2 position = pose_point(kerb.pose, i * CONE_SPACING, LURE.from_kerb);
        Vec2 offset = vec2_sub(position, start.position);
        double ahead = vec2_dot(offset, forward);
        bool in_gap = fmod(ahead - LURE.from, LURE.row + LURE.gap) > LURE.row;
        if (!in_gap && ahead > LURE.from && ahead < LURE.to &&
            fabs(vec2_cross(forward, offset)) < LURE.aside)
            stand(site, LITTER_CONE, position);
    }
}

// Skittles in one of the gaps between the benches, and a stall's crates in the opposite one.
static void furnish_square(Site *site)
{
    Pose centre = {aabb_centre(rect_box(site->block->kerb)),
                   direction_heading((Direction)random_int(&site->random, NORTH, WEST))};
    stand_pins(site, (Pose){pose_point(centre, -FROM_CENTRE - 4, 0), centre.heading}, 4);
    for (int i = -1; i <= 1; i++)
        stand(site, LITTER_CRATE, pose_point(centre, FROM_CENTRE, i * 1.1));
}

void litter_place(World *world, ParcelId block, Pose start, LitterPiece **pieces)
{
    const Town *town = world_town(world, block.place);
    Site site = {&town->blocks[block.block], world_parcel(world, block), .pieces = pieces,
                 .first = arrlenu(*pieces)};
    site.random = stream_at(town->seed, STREAM_LITTER, site.block->kerb.min);
    for (Direction side = NORTH; side <= WEST; side++) {
        lay_lure(&site, kerb_of(site.block, side), start);
        furnish_pavement(&site, kerb_of(site.block, side));
    }
    if (site.block->district == DISTRICT_SQUARE)
        furnish_square(&site);
}
