#include "world/lands/roads/grading.h"

#include <glib.h>

#define REACH 48.0
#define BUCKETS 64

typedef struct {
    Vec2 ends[2];
    double heights[2], flat;
} Bench;

struct Grading {
    Vec2 corner;
    Bench *buckets[BUCKETS][BUCKETS];
};

static int bucket_of(double offset)
{
    return (int)clamp(offset * BUCKETS / REGION_SIDE_METRES, 0, BUCKETS - 1);
}

Grading *grading_new(const RoadSpec *spec G_GNUC_UNUSED, const LandRegion *region, const Tile *tile)
{
    Grading *grading = g_new0(Grading, 1);
    grading->corner = region->bounds.min;
    list_each (road, tile->roads) {
        for (int i = 0; road->heights && i + 1 < arrlen(road->points); i++) {
            Bench bench = {{road->points[i], road->points[i + 1]},
                           {road->heights[i], road->heights[i + 1]},
                           road_half_width(road) + road->pavements[0] + 2};
            Aabb box = aabb_moved(aabb_grow(aabb_spanning(bench.ends[0], bench.ends[1]), REACH),
                                  vec2_scale(grading->corner, -1));
            for (int z = bucket_of(box.min.z); z <= bucket_of(box.max.z); z++)
                for (int x = bucket_of(box.min.x); x <= bucket_of(box.max.x); x++)
                    arrput(grading->buckets[z][x], bench);
        }
    }
    return grading;
}

void grading_free(Grading *grading)
{
    for (int i = 0; i < BUCKETS * BUCKETS; i++)
        arrfree(grading->buckets[i / BUCKETS][i % BUCKETS]);
    g_free(grading);
}

TerrainPoint grading_apply(const Grading *grading, Vec2 position, TerrainPoint natural)
{
    Vec2 offset = vec2_sub(position, grading->corner);
    double sum = natural.height * 0.002, total = 0.002, least = 0, top = 0;
    list_each (bench, grading->buckets[bucket_of(offset.z)][bucket_of(offset.x)]) {
        double t = segment_nearest(bench->ends[0], bench->ends[1], position);
        double gap =
            vec2_distance(vec2_lerp(bench->ends[0], bench->ends[1], t), position) - bench->flat;
        double height = lerp(bench->heights[0], bench->heights[1], t) - 0.1;
        double weight = gap > 0 ? fmax(1 / gap - 1 / (REACH - bench->flat), 0) : 0;
        sum += weight * weight * height;
        total += weight * weight;
        top = gap <= least ? height : top;
        least = fmin(least, gap);
    }
    return (TerrainPoint){least < 0 ? top : sum / total, natural.water};
}
