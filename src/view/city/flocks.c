#include "view/city/flocks.h"

#include "core/list.h"
#include "core/random.h"
#include "world/ground.h"
#include "world/terrain.h"

#define PURPOSE 0xb12d5 // of its random stream
#define GROUND_SAMPLES 6

// Pigeons keep over a straight street, which takes them between buildings of any height.
static const struct {
    double shortest, longest; // metres
    double straightness;      // the least share of its length that lies between its ends
    double margin;            // metres kept from each kerb
} STREET = {.shortest = 40, .longest = 110, .straightness = 0.997, .margin = 1};

// clang-format off
static const struct {
    int chance;           // percent of the squares that suit it
    int fewest, most;
    double radius;        // metres, at most
    double height, rise;  // metres: above the ground, and from the lowest bird to the highest
    double speed;         // m/s
    double straggle;      // metres over which a flock is spread
    double beats;         // a second
    double gliding;       // -1 for never, and 1 for always
} KINDS[BIRD_KIND_COUNT] = {
    [BIRD_GULL] = {.chance = 75, .fewest = 4, .most = 9, .radius = 45, .height = 12, .rise = 20,
                   .speed = 8, .straggle = 250, .beats = 2.4, .gliding = 0.3},
    [BIRD_PIGEON] = {.chance = 80, .fewest = 7, .most = 14, .height = 13, .rise = 8,
                     .speed = 11, .straggle = 20, .beats = 4.6, .gliding = -0.6},
    [BIRD_ROOK] = {.chance = 40, .fewest = 8, .most = 18, .radius = 55, .height = 22, .rise = 14,
                   .speed = 10, .straggle = 32, .beats = 3.2, .gliding = -0.4},
    [BIRD_BUZZARD] = {.chance = 28, .fewest = 1, .most = 4, .radius = 34, .height = 30, .rise = 28,
                      .speed = 7, .straggle = 250, .beats = 1.7, .gliding = 0.85},
};
// clang-format on

// The percent of a biome's country flocks that are of buzzards.
static const int BUZZARDS[BIOME_COUNT] = {[BIOME_TEMPERATE] = 15,
                                          [BIOME_MEDITERRANEAN] = 40,
                                          [BIOME_LOWLAND] = 10,
                                          [BIOME_ALPINE] = 55,
                                          [BIOME_DESERT] = 100};

// The longest straight street at a junction, or NULL. `urban` is set if it has any street at all.
static const Road *street_at(World *world, const Junction *junction, bool *urban)
{
    const Road *best = NULL;
    list_each (arm, junction->arms) {
        const Road *road = world_road(world, arm->road.id);
        *urban |= road_is_urban(road);
        if (road_is_urban(road) && road->length > (best ? best->length : STREET.shortest) &&
            vec2_distance(road->points[0], arrlast(road->points)) >
                STREET.straightness * road->length)
            best = road;
    }
    return best;
}

static void fly_along(Flock *flock, const Road *street, Vec2 junction)
{
    bool reversed = vec2_distance(street->points[0], junction) >
                    vec2_distance(arrlast(street->points), junction);
    Vec2 along =
        vec2_unit(vec2_sub(reversed ? street->points[0] : arrlast(street->points), junction));
    double length = fmin(street->length, STREET.longest);
    flock->pose = (Pose){vec2_add_scaled(junction, along, length / 2), vec2_heading(along)};
    flock->half_length = length / 2;
    flock->half_width = clamp(street->width / 2 - STREET.margin, 1, length / 2);
    for (int i = 0; i <= GROUND_SAMPLES; i++) {
        double distance = length * i / GROUND_SAMPLES;
        double height = road_height_at(street, reversed ? street->length - distance : distance);
        flock->height = i > 0 ? fmax(flock->height, height) : height;
    }
}

static void fly_round(Flock *flock, World *world, double radius)
{
    flock->half_length = radius;
    flock->half_width = 0.75 * radius;
    for (int i = 0; i < GROUND_SAMPLES; i++) {
        Vec2 out = vec2_from_heading(TAU * i / GROUND_SAMPLES);
        TerrainPoint ground =
            world_terrain_at(world, vec2_add_scaled(flock->pose.position, out, radius));
        flock->height = fmax(flock->height, fmax(ground.height, ground.water));
    }
}

Flock flock_in(World *world, Vec2i cell)
{
    const WorldSource *source = world_source(world);
    Random random = random_at(source->seed, PURPOSE, cell.x, cell.z);
    Flock flock = {.pose.position = flock_cell_centre(cell), .appearance = random_next(&random)};
    int luck = random_int(&random, 0, 99);
    flock.pose.heading = random_real(&random, 0, TAU);
    flock.pose.position = pose_point(flock.pose, FLOCK_CELL / 5, 0);

    const Road *street = NULL;
    bool urban = false, wet = world_ground(world, flock.pose.position) == GROUND_WATER;
    const Junction *junction =
        wet ? NULL : world_nearest_junction(world, flock_cell_centre(cell), FLOCK_CELL / 2 - 20);
    if (junction)
        street = street_at(world, junction, &urban);
    bool is_country =
        !urban && !wet && !world_is_built_up(world, aabb_around(flock.pose.position, 1));
    flock.kind = wet                                               ? BIRD_GULL
                 : !is_country                                     ? BIRD_PIGEON
                 : random_chance(&random, BUZZARDS[source->biome]) ? BIRD_BUZZARD
                                                                   : BIRD_ROOK;
    if (luck >= KINDS[flock.kind].chance || (flock.kind == BIRD_PIGEON && !street))
        return flock;
    if (street)
        fly_along(&flock, street, junction->position);
    else
        fly_round(&flock, world, KINDS[flock.kind].radius * random_real(&random, 0.6, 1));
    flock.height += KINDS[flock.kind].height;
    flock.rise = KINDS[flock.kind].rise;
    flock.count = random_int(&random, KINDS[flock.kind].fewest, KINDS[flock.kind].most);
    return flock;
}

// So many metres clockwise round two straights and two half circles, about the origin and along z.
static Pose circuit_pose(double straight, double radius, double metres)
{
    double half_lap = straight + M_PI * radius, halves = floor(metres / half_lap);
    double along = metres - halves * half_lap, turned = fmax(0, along - straight) / radius;
    Vec2 point = {-radius * cos(turned),
                  straight / 2 - fmin(along, straight) - radius * sin(turned)};
    bool back = fmod(halves, 2) != 0;
    return (Pose){vec2_scale(point, back ? -1 : 1), turned + back * M_PI};
}

Bird flock_bird(const Flock *flock, int number, double time)
{
    Random random = {hash_combine(flock->appearance, (uint64_t)number)};
    double place = random_real(&random, 0, 1);
    double own = random_real(&random, 0, TAU); // a phase, so that no two move alike
    double level = random_real(&random, 0, 1);
    double pace = random_real(&random, 0.85, 1.15);

    // Each drifts to and fro within its flock, and in and out, and up and down.
    double speed = KINDS[flock->kind].speed, sense = flock->appearance & 1 ? 1 : -1;
    double radius = flock->half_width, straight = 2 * (flock->half_length - radius);
    double metres = speed * time + (double)(flock->appearance >> 1 & 1023) +
                    KINDS[flock->kind].straggle * place + 2 * sin(0.5 * pace * time + own);
    double inwards = fmin(0.6 * radius, 9) * (0.5 + 0.5 * sin(0.23 * pace * time + 2 * own));
    double lift = 0.6 * level + 0.2 + 0.12 * sin(metres / 30) + 0.08 * sin(0.7 * pace * time + own);

    Pose pose = circuit_pose(straight, radius, metres);
    Vec2 point = pose_point(pose, 0, inwards);
    // It banks for the bend that it will make in this second.
    double bend = angle_between(circuit_pose(straight, radius, metres - speed / 2).heading,
                                circuit_pose(straight, radius, metres + speed / 2).heading);
    double beating = sin(0.6 * pace * time + 3 * own) - KINDS[flock->kind].gliding;
    return (Bird){
        .pose = {pose_point(flock->pose, -point.z, sense * point.x),
                 flock->pose.heading + sense * pose.heading},
        .height = flock->height + flock->rise * lift,
        .bank = 0.8 * sense * atan(1.3 * bend),
        .beat = TAU * KINDS[flock->kind].beats * pace * time + own,
        .effort = smoothstep(-0.15, 0.15, beating),
    };
}
