#include "world/landscape/landscape_fields.h"

#include "core/geometry/cell_range.h"
#include "core/geometry/polygon_set.h"
#include "core/list.h"
#include "core/noise.h"
#include "physics/obb.h"
#include "world/layout/zones.h"

// Metres.
#define HEADLAND 2.5 // round each field
#define HEDGE_WIDTH 1.8
#define VERGE 27.0 // from the road
#define GARDEN 6.0 // from a building

#define LEAST_AREA 1.0 // square metres

static const FieldKind *pick_kind(const FarmlandSpec *spec, Random *random)
{
    int total = 0;
    for (int i = 0; i < FIELD_KINDS; i++)
        total += spec->kinds[i].weight;
    const FieldKind *kind = spec->kinds;
    for (int roll = random_int(random, 0, total - 1); roll >= kind->weight; kind++)
        roll -= kind->weight;
    return kind;
}

static bool suits_farming(const LandscapeGround *ground, Obb field, double max_grade)
{
    Pose pose = {field.centre, vec2_heading(field.forward)};
    double middle = landscape_ground_at(ground, field.centre).height;
    CellRange samples = {{-1, -1}, {1, 1}};
    cells_each (at, samples) {
        Vec2 point = pose_point(pose, at.z * field.half_length, at.x * field.half_width);
        if (circuit_clearance(&ground->circuit, point, VERGE) < VERGE ||
            !landscape_ground_is_dry(ground, point) ||
            fabs(landscape_ground_at(ground, point).height - middle) >
                max_grade * vec2_distance(point, field.centre))
            return false;
    }
    Vegetation plants = landscape_ground_vegetation(ground, field.centre);
    return plants.wood + plants.beach + plants.sand + plants.salt < 0.5;
}

static void add_cover(CoverArea **areas, Cover cover, Obb shape, double heading, Aabb square)
{
    ConvexPolygon outline = obb_polygon(shape);
    HoledPolygon *pieces = polygon_clip(outline.corners, outline.count, square);
    list_each (piece, pieces) {
        if (cover != COVER_COUNT && holed_polygon_area(piece) >= LEAST_AREA)
            arrput(*areas, ((CoverArea){cover, *piece, heading}));
        else
            holed_polygon_free(piece);
    }
    arrfree(pieces);
}

CoverArea *landscape_fields_in(const FarmlandSpec *spec, const LandscapeGround *ground,
                               const LandscapePlan *plan, Aabb square)
{
    Vec2 along = ground->landform.grain, across = vec2_right(along), middle = aabb_centre(square);
    Vec2 size = {spec->width[0], spec->length[0]};
    Vec2 place = {vec2_dot(middle, across) / size.x, vec2_dot(middle, along) / size.z};
    double reach = vec2_length(aabb_size(square)) / 2;
    CellRange grid = {
        {(int)floor(place.x - reach / size.x), (int)floor(place.z - reach / size.z) - 1},
        {(int)ceil(place.x + reach / size.x), (int)ceil(place.z + reach / size.z)}};
    CoverArea *areas = NULL;
    cells_each (at, grid) {
        // Each strip of fields is shifted, so that no lattice shows.
        Random strip = random_at(ground->landform.noise, 0, at.x, 0);
        double shift = random_real(&strip, 0, 1);
        Obb field = {
            vec2_add_scaled(vec2_scale(across, at.x * size.x), along, (at.z + shift) * size.z),
            along, size.z / 2 - HEADLAND, size.x / 2 - HEADLAND};
        Random random = random_at(ground->landform.noise, 1, at.x, at.z);
        const FieldKind *kind = pick_kind(spec, &random);
        ConvexPolygon outline = obb_polygon(field);
        if (!aabb_touches(aabb_grow(obb_bounds(field), HEADLAND), square) ||
            0.5 + 0.7 * noise_at(ground->landform.noise, field.centre, spec->estate) >
                spec->share ||
            !suits_farming(ground, field, kind->max_grade) ||
            !landscape_plan_has_room(plan, &outline, GARDEN))
            continue;
        // A field's heading is also the seed of its crop.
        double heading = vec2_heading(along) + random_real(&random, 0, 0.01);
        add_cover(&areas, zone_cover(kind->zone), field, heading, square);
        Obb hedge = {vec2_add_scaled(field.centre, across, field.half_width + HEDGE_WIDTH / 2),
                     along, field.half_length, HEDGE_WIDTH / 2};
        if (random_chance(&random, spec->hedged))
            add_cover(&areas, COVER_HEDGE, hedge, vec2_heading(along), square);
    }
    return areas;
}
