#include "draw/model/overdraw.h"

#include <string.h>

#include "core/list.h"

#define MAX_RUN 32      // triangles
#define MIN_COSINE 0.3F // between the normals of a run and of a triangle that joins it

typedef struct {
    Span span;
    vec3s normal, middle; // each summed over its triangles, and weighted by their areas
    float area, prominence;
} TriangleRun;

// Returns a list.
static TriangleRun *runs_of(const Mesh *mesh, Span span)
{
    TriangleRun *runs = NULL;
    for (int first = span.first; first < span.first + span.count; first += 3) {
        vec3s a = mesh->vertices[mesh->indices[first]].position;
        vec3s b = mesh->vertices[mesh->indices[first + 1]].position;
        vec3s c = mesh->vertices[mesh->indices[first + 2]].position;
        vec3s normal = glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
        float area = glms_vec3_norm(normal);
        if (!runs || arrlast(runs).span.count == 3 * MAX_RUN ||
            glms_vec3_dot(glms_vec3_normalize(arrlast(runs).normal), normal) < MIN_COSINE * area)
            arrput(runs, ((TriangleRun){.span.first = first}));
        TriangleRun *run = &arrlast(runs);
        run->span.count += 3;
        run->normal = glms_vec3_add(run->normal, normal);
        run->middle =
            glms_vec3_muladds(glms_vec3_add(a, glms_vec3_add(b, c)), area / 3, run->middle);
        run->area += area;
    }
    return runs;
}

static int outermost_first(const void *first, const void *second)
{
    const TriangleRun *a = first, *b = second;
    if (a->prominence != b->prominence)
        return a->prominence > b->prominence ? -1 : 1;
    return a->span.first - b->span.first;
}

void overdraw_reduce(Mesh *mesh, Span span)
{
    TriangleRun *runs = runs_of(mesh, span);
    vec3s centre = {0};
    float area = FLT_MIN;
    list_each (run, runs) {
        centre = glms_vec3_add(centre, run->middle);
        area += run->area;
    }
    centre = glms_vec3_divs(centre, area);
    list_each (run, runs)
        run->prominence =
            glms_vec3_dot(glms_vec3_sub(glms_vec3_divs(run->middle, run->area + FLT_MIN), centre),
                          glms_vec3_normalize(run->normal));
    list_sort(runs, outermost_first);

    uint32_t *sorted = NULL;
    list_each (run, runs)
        memcpy(arraddnptr(sorted, run->span.count), &mesh->indices[run->span.first],
               (size_t)run->span.count * sizeof *sorted);
    if (sorted)
        memcpy(&mesh->indices[span.first], sorted, arrlenu(sorted) * sizeof *sorted);
    arrfree(sorted);
    arrfree(runs);
}
