#include "screens/map/street_names.h"

#include "core/geometry/polyline.h"
#include "core/list.h"
#include "ui/paint/text.h"

#define MIN_SCALE 0.8 // points to the metre
#define MIN_FIT 0.7   // the share of a name that must lie on its road; the rest may cross junctions
#define MAX_BOW 4.0   // points by which a road may curve away under its name
#define MAX_LABELS 80
#define SAMPLE_OPACITY 0.38

static const TextStyle STYLE = {.size = 12};

// In metres.
typedef struct {
    const char *name;
    Vec2 ends[2]; // from the west
    double room;  // the length of its road
} StreetLabel;

// In the middle of the road. False if it does not fit there.
static bool label_for(const Canvas *canvas, const Road *road, StreetLabel *label)
{
    double half = text_width(&canvas->painter, STYLE, road->name) / canvas->scale / 2;
    Vec2 middle = polyline_pose(road->points, road->length / 2).position;
    Vec2 from = polyline_pose(road->points, road->length / 2 - half).position;
    Vec2 to = polyline_pose(road->points, road->length / 2 + half).position;
    Vec2 centre = vec2_lerp(from, to, 0.5), along = vec2_unit(vec2_sub(to, from));
    along = vec2_scale(along, copysign(half, along.x));
    *label =
        (StreetLabel){road->name, {vec2_sub(centre, along), vec2_add(centre, along)}, road->length};
    return vec2_distance(from, to) >= 2 * half * MIN_FIT &&
           vec2_distance(centre, middle) * canvas->scale <= MAX_BOW &&
           aabb_distance(canvas_view(canvas), centre) == 0;
}

static int roomiest_first(const void *first, const void *second)
{
    return compare_doubles(&((const StreetLabel *)second)->room,
                           &((const StreetLabel *)first)->room);
}

static bool clash(const StreetLabel *a, const StreetLabel *b, double gap)
{
    const int steps = 8;
    for (int i = 0; i <= steps; i++) {
        Vec2 point = vec2_lerp(a->ends[0], a->ends[1], (double)i / steps);
        double t = segment_nearest(b->ends[0], b->ends[1], point);
        if (vec2_distance(vec2_lerp(b->ends[0], b->ends[1], t), point) < gap)
            return true;
    }
    return strcmp(a->name, b->name) == 0;
}

// Text is always laid out level, so its vertices are turned afterwards. `shift` is in pixels.
static void paint_street_label(const Canvas *canvas, const StreetLabel *label, vec3s shift)
{
    const Painter *painter = &canvas->painter;
    vec2s centre = canvas_point(canvas, vec2_lerp(label->ends[0], label->ends[1], 0.5));
    Vec2 along = vec2_sub(label->ends[1], label->ends[0]);
    size_t first = arrlenu(painter->overlay->mesh.vertices);
    paint_text(painter, centre.x, centre.y, ALIGN_CENTRE, STYLE,
               colour_faded(UI_DARK_INK, SAMPLE_OPACITY), label->name);
    vec3s pivot = v3(centre.x * painter->scale, centre.y * painter->scale, 0);
    mesh_transform(&painter->overlay->mesh, first,
                   glms_rotate_at(glms_translate_make(shift), pivot, (float)atan2(along.z, along.x),
                                  v3(0, 0, 1)));
}

void map_paint_street_names(const Canvas *canvas, MapCache *cache)
{
    if (canvas->scale < MIN_SCALE || !map_is_ready(cache, canvas_view(canvas)))
        return;
    World *world = map_cache_world(cache);
    FeatureId *ids = NULL;
    StreetLabel *labels = NULL, label;
    world_find_roads(world, canvas_view(canvas), &ids);
    list_each (id, ids) {
        if (!map_is_ready(cache, aabb_around(map_tile_centre(world, id->tile), 0)))
            continue;
        const Road *road = world_road(world, *id);
        if (road->name && label_for(canvas, road, &label))
            arrput(labels, label);
    }
    list_sort(labels, roomiest_first);
    int shown = 0;
    list_each (next, labels) {
        bool is_clear = shown < MAX_LABELS;
        for (int i = 0; i < shown && is_clear; i++)
            is_clear = !clash(next, &labels[i], 1.2 * STYLE.size / canvas->scale);
        if (is_clear) {
            labels[shown++] = *next;
        }
    }
    // The atlas is not filtered, so each is painted four times, half a pixel apart.
    for (int i = 0; i < 4 * shown; i++)
        paint_street_label(canvas, &labels[i / 4],
                           v3(i & 1 ? 0.25 : -0.25, i & 2 ? 0.25 : -0.25, 0));
    arrfree(labels);
    arrfree(ids);
}
