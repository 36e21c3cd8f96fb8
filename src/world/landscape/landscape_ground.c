#include "world/landscape/landscape_ground.h"

#include "core/list.h"
#include "core/noise.h"
#include "world/lands/terrain/landform.h"

#define BEARINGS 16 // in which the view is judged, and as many points of the lap
#define CANDIDATES 1000
#define SEARCH_REACH 14000.0 // metres
#define SHORE 1.5            // metres above the water, from which land is dry

// Metres above the sea. It shows best from a terrace.
static const ValueRange ALTITUDE = {6, 16};

// Metres beyond the circuit at which the view is judged.
static const struct {
    double near, far;
} VIEW = {.near = 85, .far = 750};

// Against a view, whose water and whose skyline each count for 1 at best.
static const struct {
    double earthworks; // for each metre by which the ground under the road is uneven
    double flooding;   // if all of the road is in the water
    double altitude;   // for each metre too high
    double shade;      // for each metre up and along by which a hill hides the sun
} COSTS = {.shade = 8, .earthworks = 0.05, .flooding = 1.2, .altitude = 0.025};

// Late in the afternoon, when a race is run unless the player asks otherwise.
static const struct {
    Vec2 bearing;
    double spread; // the cosine of the widest angle from that
    double slope;  // metres up for each along
} SUN = {.bearing = {-0.42, 0.91}, .spread = 0.85, .slope = 0.25};

// From the level ground to the land's own. Lengths are in metres.
static const struct {
    double cut, fill; // along, for each metre up or down
    double least, most;
    double clearing; // from the road, within which woods and salt flats fade
} BANK = {.cut = 4, .fill = 2, .least = 24, .most = 260, .clearing = 220};

// Metres, but for the first two.
static const struct {
    double bearing; // radians off the way that the grid faces
    double share;   // of the circuit's extent, that stays on the land
    double shelf, depth;
    double cove_size, cove_depth;
} BAY = {
    .bearing = 0.9, .share = 0.62, .shelf = 260, .depth = 16, .cove_size = 240, .cove_depth = 90};

// The places that are looked at, in the circuit's coordinates.
typedef struct {
    Vec2 lap[BEARINGS], near[BEARINGS], far[BEARINGS];
    double weights[BEARINGS]; // they add up to 1, and the view to seaward counts most
} Lookouts;

static Lookouts lookouts_of(const CircuitSite *circuit, Vec2 seaward)
{
    Lookouts lookouts;
    for (int i = 0; i < BEARINGS; i++) {
        double turn = TAU * i / BEARINGS;
        Vec2 out = vec2_from_heading(vec2_heading(seaward) + turn), edge = circuit->line->position;
        list_each (pose, circuit->line)
            if (vec2_dot(vec2_sub(pose->position, edge), out) > 0)
                edge = pose->position;
        lookouts.lap[i] = circuit->line[i * arrlen(circuit->line) / BEARINGS].position;
        lookouts.near[i] = vec2_add_scaled(edge, out, VIEW.near);
        lookouts.far[i] = vec2_add_scaled(edge, out, VIEW.far);
        lookouts.weights[i] = (1 + 0.5 * cos(turn)) / BEARINGS;
    }
    return lookouts;
}

static double natural_height(const LandscapeGround *ground, Vec2 position)
{
    return landform_height(&ground->landform, vec2_add(position, ground->offset));
}

// Sets the altitude too.
static double levelling_cost(LandscapeGround *ground, const Lookouts *lookouts)
{
    double heights[BEARINGS], mean = 0, cost = 0;
    for (int i = 0; i < BEARINGS; i++) {
        heights[i] = natural_height(ground, lookouts->lap[i]);
        mean += heights[i] / BEARINGS;
    }
    ground->altitude = fmax(mean, ALTITUDE.low);
    for (int i = 0; i < BEARINGS; i++)
        cost +=
            COSTS.earthworks * fabs(heights[i] - mean) + COSTS.flooding * (heights[i] < SEA_LEVEL);
    return cost / BEARINGS + COSTS.altitude * fmax(0, mean - ALTITUDE.high);
}

static double view_score(const LandscapeGround *ground, const Lookouts *lookouts,
                         const LandscapeSpec *spec)
{
    double water = 0, skyline = 0, shade = 0;
    for (int i = 0; i < BEARINGS; i++) {
        double near = natural_height(ground, lookouts->near[i]);
        double far = natural_height(ground, lookouts->far[i]);
        water += lookouts->weights[i] * (near < SEA_LEVEL);
        skyline += lookouts->weights[i] * fmax(0, far - ground->altitude) / VIEW.far;
        if (vec2_dot(vec2_unit(vec2_sub(lookouts->far[i], lookouts->near[i])), SUN.bearing) >
            SUN.spread)
            shade = fmax(shade, (far - ground->altitude) / VIEW.far - SUN.slope);
    }
    return (spec->water > 0 ? 2 * fmin(water / spec->water, 1) : 0) +
           fmin(skyline / spec->skyline, 1) - COSTS.shade * shade;
}

// Ahead of the grid, and to the outside of the circuit.
static void face_sea(LandscapeGround *ground)
{
    const Pose *line = ground->circuit.line;
    Vec2 inwards = vec2_sub(line[arrlen(line) / 2].position, line->position);
    double side = vec2_cross(vec2_from_heading(line->heading), inwards);
    ground->seaward = vec2_from_heading(line->heading - copysign(BAY.bearing, side));
    double least = INFINITY, most = -INFINITY;
    list_each (pose, line) {
        least = fmin(least, vec2_dot(pose->position, ground->seaward));
        most = fmax(most, vec2_dot(pose->position, ground->seaward));
    }
    ground->bay_from = lerp(least, most, BAY.share);
}

// From 0 on the land's own ground to 1.
static double bay_share(const LandscapeGround *ground, Vec2 position)
{
    if (!ground->has_bay)
        return 0;
    double out = vec2_dot(position, ground->seaward) - ground->bay_from +
                 BAY.cove_depth * noise_at(ground->landform.noise, position, BAY.cove_size);
    return smoothstep(0, BAY.shelf, out);
}

LandscapeGround landscape_ground_new(Land land, CircuitSite circuit, Random random)
{
    const LandscapeSpec *spec = landscape_spec(land);
    LandscapeGround trial = {circuit, landform_new(&land_spec(land)->landform, spec->seed, 0),
                             .has_bay = spec->has_bay};
    face_sea(&trial);
    Lookouts lookouts = lookouts_of(&circuit, trial.seaward);
    LandscapeGround best = trial;
    double best_score = -INFINITY;
    for (int i = 0; i < CANDIDATES; i++) {
        trial.offset.x = random_real(&random, -SEARCH_REACH, SEARCH_REACH);
        trial.offset.z = random_real(&random, -SEARCH_REACH, SEARCH_REACH);
        double cost = levelling_cost(&trial, &lookouts);
        double score = view_score(&trial, &lookouts, spec) - cost;
        if (score > best_score) {
            best_score = score;
            best = trial;
        }
    }
    return best;
}

TerrainPoint landscape_ground_at(const LandscapeGround *ground, Vec2 position)
{
    double rise =
        lerp(natural_height(ground, position), SEA_LEVEL - BAY.depth, bay_share(ground, position)) -
        ground->altitude;
    double bank = fmin(BANK.least + fmax(BANK.cut * rise, -BANK.fill * rise), BANK.most);
    double clearance = circuit_clearance(&ground->circuit, position, LANDSCAPE_LEVEL + bank);
    return (TerrainPoint){rise * smoothstep(LANDSCAPE_LEVEL, LANDSCAPE_LEVEL + bank, clearance),
                          SEA_LEVEL - ground->altitude};
}

Vegetation landscape_ground_vegetation(const LandscapeGround *ground, Vec2 position)
{
    Vegetation plants = landform_vegetation(&ground->landform, vec2_add(position, ground->offset));
    plants.beach = fmax(plants.beach, smoothstep(0, 0.1, bay_share(ground, position)));
    if (plants.wood + plants.salt == 0)
        return plants;
    double wildness = smoothstep(LANDSCAPE_LEVEL, BANK.clearing,
                                 circuit_clearance(&ground->circuit, position, BANK.clearing));
    plants.wood *= wildness;
    plants.salt *= wildness;
    return plants;
}

bool landscape_ground_is_dry(const LandscapeGround *ground, Vec2 position)
{
    TerrainPoint point = landscape_ground_at(ground, position);
    return point.height > point.water + SHORE;
}
