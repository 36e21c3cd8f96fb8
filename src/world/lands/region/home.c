#include "world/lands/region/home.h"

#include <glib.h>

#include "core/list.h"
#include "world/lands/region/gates.h"

#define SQUARE_REACH 1500.0 // metres from the town's centre, along either axis
#define GLANCE_STEPS 5      // samples each way, to reject a variant before it is surveyed
#define LOOK_STEPS 20
#define LEAST_GATES 2

// More than one in a hundred will do, so the chance that none does is below 1e-17.
#define MAX_VARIANTS 4000

typedef struct {
    double water, relief;
} SquareSurvey;

static SquareSurvey survey_square(const Landform *landform, Vec2 centre, double reach, int steps)
{
    int wet = 0, count = (2 * steps + 1) * (2 * steps + 1);
    double top = 0, bottom = TERRAIN_MAX_HEIGHT;
    for (int z = -steps; z <= steps; z++) {
        for (int x = -steps; x <= steps; x++) {
            double height =
                landform_height(landform, vec2_add_scaled(centre, (Vec2){x, z}, reach / steps));
            wet += height < SEA_LEVEL;
            top = fmax(top, height);
            bottom = fmin(bottom, fmax(height, SEA_LEVEL));
        }
    }
    return (SquareSurvey){(double)wet / count, top - bottom};
}

static bool suits(const HomeSpec *spec, SquareSurvey square)
{
    return square.water >= spec->water.low && square.water <= spec->water.high &&
           square.relief >= spec->relief;
}

// It needs some shore near the middle too, where a large town has room.
static bool looks_promising(const HomeSpec *spec, const Landform *landform)
{
    if (!suits(spec, survey_square(landform, (Vec2){0, 0}, SQUARE_REACH, GLANCE_STEPS)))
        return false;
    SquareSurvey middle = survey_square(landform, (Vec2){0, 0}, SQUARE_REACH / 2, GLANCE_STEPS);
    return middle.water >= spec->water.low / 2 && middle.water <= spec->water.high &&
           middle.relief >= spec->town_relief;
}

static bool has_gates(const Landform *landform)
{
    RegionGate *gates = region_gates(landform, (Vec2i){0, 0});
    bool enough = arrlen(gates) >= LEAST_GATES;
    arrfree(gates);
    return enough;
}

static bool has_home(const HomeSpec *spec, const Landform *landform, const SiteSpec *sites,
                     uint64_t seed)
{
    const Vec2i home = {0, 0};
    SiteSpec largest = *sites;
    for (int kind = 1; kind < SITE_KINDS; kind++)
        largest.kinds[kind].count = 0;
    g_autofree HeightGrid *grid = height_grid_new(landform, home);
    MotorwayPlan motorway = motorway_plan_line(landform, home);
    SiteSurvey survey =
        sites_survey(&largest, grid, &motorway, region_hub(landform, home), seed, home);
    const TownSite *town = survey.sites;
    bool found = town && town->is_home && (survey.strait.exists || !spec->needs_strait) &&
                 suits(spec, survey_square(landform, town->centre, SQUARE_REACH, LOOK_STEPS)) &&
                 survey_square(landform, town->centre, town->radius / 2, GLANCE_STEPS).relief >=
                     spec->town_relief;
    arrfree(survey.sites);
    return found;
}

static Landform choose_from(const HomeSpec *spec, const LandformSpec *landforms,
                            const SiteSpec *sites, uint64_t seed, int first)
{
    for (int variant = first;; variant++) {
        Landform landform = landform_new(landforms, seed, variant);
        if (variant >= MAX_VARIANTS ||
            (looks_promising(spec, &landform) && has_home(spec, &landform, sites, seed) &&
             has_gates(&landform)))
            return landform;
    }
}

Landform home_choose_landform(const HomeSpec *spec, const LandformSpec *landforms,
                              const SiteSpec *sites, uint64_t seed)
{
    return choose_from(spec, landforms, sites, seed, 0);
}

bool home_choose_again(const HomeSpec *spec, const SiteSpec *sites, uint64_t seed,
                       Landform *landform)
{
    if (landform->variant >= MAX_VARIANTS)
        return false;
    *landform = choose_from(spec, landform->spec, sites, seed, landform->variant + 1);
    return true;
}

bool home_suits_start(const HomeSpec *spec, const Landform *landform, Vec2 place)
{
    double water = survey_square(landform, place, SQUARE_REACH, LOOK_STEPS).water;
    return water >= spec->start_water.low && water <= spec->start_water.high;
}
