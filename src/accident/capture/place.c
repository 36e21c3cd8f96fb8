#include "accident/capture/place.h"

#include "core/geometry/polyline.h"
#include "core/list.h"

// Metres.
static const struct {
    double half_side; // of the area: room to stop from 100 km/h on every arm
    double past_ring; // that it reaches, at least, beyond a roundabout
    double naming;    // within which a junction gives its name
    double minor;     // by which a junction with only a driveway seems further off
    double widest_ring, widest_cluster; // larger ones are taken a junction at a time
} REACH = {.half_side = 90,
           .past_ring = 60,
           .naming = 30,
           .minor = 20,
           .widest_ring = 160,
           .widest_cluster = 50};

#define MAX_GROUP 64 // junctions

// Junctions that people think of as one: those of a roundabout, or those that links join.
typedef struct {
    FeatureId ids[MAX_GROUP];
    int count;
    Aabb bounds;
    bool is_roundabout;
} JunctionGroup;

static void group_add(JunctionGroup *group, FeatureId id)
{
    for (int i = 0; i < group->count; i++)
        if (feature_id_equal(group->ids[i], id))
            return;
    if (group->count < MAX_GROUP)
        group->ids[group->count++] = id;
}

static JunctionGroup group_of(World *world, const Junction *first)
{
    JunctionGroup group = {{first->id}, 1, aabb_around(first->position, 0)};
    list_each (arm, first->arms)
        group.is_roundabout |= world_road(world, arm->road.id)->roundabout;
    for (int i = 0; i < group.count; i++)
        list_each (arm, world_junction(world, group.ids[i])->arms) {
            const Road *road = world_road(world, arm->road.id);
            if (group.is_roundabout ? !road->roundabout : !arm->is_link)
                continue;
            group_add(&group, arm->road.reversed ? road->from : road->to);
            group.bounds =
                aabb_union(group.bounds, points_bounds(road->points, (int)arrlen(road->points)));
        }
    return group;
}

// Only where three or more roads meet. NULL if there is none.
static const Junction *nearest_junction(World *world, Vec2 point, double reach)
{
    FeatureId *ids = NULL;
    world_find_junctions(world, aabb_around(point, reach), &ids);
    const Junction *nearest = NULL;
    double least = INFINITY;
    list_each (id, ids) {
        const Junction *junction = world_junction(world, *id);
        int streets = 0;
        list_each (arm, junction->arms)
            streets += !road_is_minor(world_road(world, arm->road.id));
        double distance = vec2_distance(junction->position, point);
        double rank = distance + (streets < 3 ? REACH.minor : 0);
        if (arrlen(junction->arms) >= 3 && distance <= reach && rank < least) {
            least = rank;
            nearest = junction;
        }
    }
    arrfree(ids);
    return nearest;
}

// The name of the widest road that leads to a group and is not `taken`, or NULL.
static const char *main_name(World *world, const JunctionGroup *group, const char *taken)
{
    const Road *widest = NULL;
    for (int i = 0; i < group->count; i++)
        list_each (arm, world_junction(world, group->ids[i])->arms) {
            const Road *road = world_road(world, arm->road.id);
            if (road->name && g_strcmp0(road->name, taken) != 0 && !road->roundabout &&
                (!widest || road->width > widest->width))
                widest = road;
        }
    return widest ? widest->name : NULL;
}

static void set_title(Place *place, const char *first, const char *second)
{
    g_autofree char *title = second ? g_strconcat(first, " and ", second, NULL) : g_strdup(first);
    g_strlcpy(place->title, title, sizeof place->title);
    const char *end = NULL;
    g_utf8_validate(place->title, -1, &end);
    place->title[end - place->title] = '\0';
}

// Takes its level and its name from the nearest road.
static Place place_by_road(World *world, Vec2 point)
{
    Place place = {.centre = point, .area = aabb_around(point, REACH.half_side)};
    FeatureId *ids = NULL;
    world_find_roads(world, place.area, &ids);
    const Road *nearest = NULL;
    double least = REACH.half_side;
    list_each (id, ids) {
        const Road *road = world_road(world, *id);
        double distance = polyline_distance(road->points, point);
        if (distance < least) {
            least = distance;
            nearest = road;
        }
    }
    arrfree(ids);
    place.has_roads = nearest != NULL;
    least = INFINITY;
    for (int i = 0; nearest && nearest->heights && i < arrlen(nearest->points); i++)
        if (vec2_distance(nearest->points[i], point) < least) {
            least = vec2_distance(nearest->points[i], point);
            place.height = nearest->heights[i];
        }
    set_title(&place, nearest && nearest->name ? nearest->name : world_town_at(world, point)->name,
              NULL);
    return place;
}

static Place place_by_junction(World *world, Vec2 point, double reach, bool snaps)
{
    const Junction *junction = nearest_junction(world, point, reach);
    if (!junction)
        return place_by_road(world, point);
    JunctionGroup group = group_of(world, junction);
    Vec2 size = aabb_size(group.bounds);
    bool is_whole =
        fmax(size.x, size.z) < (group.is_roundabout ? REACH.widest_ring : REACH.widest_cluster);
    Vec2 middle = is_whole ? aabb_centre(group.bounds) : junction->position;
    Place place = place_by_road(world, snaps ? middle : point);
    place.height = junction->height;
    place.has_roads = place.is_at_junction = true;
    if (is_whole) {
        place.span = fmax(size.x, size.z);
        place.area = aabb_union(place.area, aabb_grow(group.bounds, REACH.past_ring));
    }
    const char *name = main_name(world, &group, NULL);
    if (name)
        set_title(&place, name, main_name(world, &group, name));
    return place;
}

Place place_at(World *world, Vec2 point)
{
    return place_by_junction(world, point, REACH.naming, false);
}

Place place_near(World *world, Vec2 point, double reach)
{
    return place_by_junction(world, point, reach, true);
}
